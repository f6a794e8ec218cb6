"""`innkeep content coverage`: how many entries of each kind the engine plays."""

import json

import typer

from innkeep_rules.kernel import Catalogue
from innkeep_rules.vocabulary import LABELS, automation, borrowed_by, has_mechanics

COVERED = ("monster", "spell", "feature", "item")


def report(catalogue: Catalogue, *, as_json: bool) -> None:
    counts: dict[str, dict[str, int]] = {}
    for kind in COVERED:
        entries = [(e, *borrowed_by(e, catalogue)) for e in catalogue.entries[f"{kind}s"].values()]
        labels = [automation(*entry) for entry in entries]
        counts[kind] = {
            "total": len(entries),
            **{str(label): labels.count(label) for label in LABELS},
            "with_mechanics": sum(has_mechanics(*entry) for entry in entries),
        }
    if as_json:
        typer.echo(json.dumps(counts))
        return
    typer.echo("  ".join(["kind   ", *counts[kind]]))
    for kind, row in counts.items():
        typer.echo("  ".join([f"{kind:7}", *(f"{n:{len(column)}}" for column, n in row.items())]))
