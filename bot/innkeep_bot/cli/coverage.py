"""`innkeep content coverage`: how many entries of each kind the engine plays."""

import json
from collections.abc import Iterable

import typer

from innkeep_rules.kernel import Catalogue
from innkeep_rules.systems.advancement import Grade, class_features, grade
from innkeep_rules.vocabulary import LABELS, Entry, Power

COVERED = ("monster", "spell", "feature", "item")


def counted(catalogue: Catalogue) -> dict[str, dict[str, int]]:
    rows = {
        kind: _counts(grade(catalogue, entry) for entry in _entries(catalogue, kind))
        for kind in COVERED
    }
    return {**rows, "class feature": _counts(each.grade for each in class_features(catalogue))}


def report(catalogue: Catalogue, *, as_json: bool) -> None:
    rows = counted(catalogue)
    if as_json:
        features = {**rows["feature"], "class_features": rows.pop("class feature")}
        typer.echo(json.dumps({**rows, "feature": features}))
        return
    typer.echo("  ".join([f"{'kind':13}", *rows["spell"]]))
    for kind, row in rows.items():
        typer.echo("  ".join([f"{kind:13}", *(f"{n:{len(column)}}" for column, n in row.items())]))


def _entries(catalogue: Catalogue, kind: str) -> list[Entry]:
    """A guild's spells are the world's, and no part of what a table can cast."""
    entries = catalogue.entries[f"{kind}s"].values()
    return [each for each in entries if not (isinstance(each, Power) and "guild" in each.tags)]


def _counts(graded: Iterable[Grade]) -> dict[str, int]:
    grades = list(graded)
    return {
        "total": len(grades),
        **{str(label): sum(each.label == label for each in grades) for label in LABELS},
        "with_mechanics": sum(each.has_mechanics for each in grades),
    }
