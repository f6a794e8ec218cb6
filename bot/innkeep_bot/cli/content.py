"""`innkeep content`. The rules are imported late, so that the other verbs start quickly."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from .options import USUAL, AsJson, Rules, explaining

if TYPE_CHECKING:
    from innkeep_content import Layer

app = typer.Typer(help="Check and inspect content packs.", no_args_is_help=True)

Packs = Annotated[
    list[Path] | None,
    typer.Option("--pack", help="A file, zip or folder, laid over the built-in packs."),
]


@app.command()
def validate(
    path: Annotated[Path, typer.Argument(help="TOML, JSON, CSV, .xlsx, a zip or a folder.")],
    ruleset: Rules = USUAL,
    as_json: AsJson = False,
) -> None:
    """Check a pack against the built-in ones, and list every fault."""
    adds, replaces, _ = _layer([path], ruleset).changes_since(_layer([], ruleset))
    changes = {"adds": adds, "replaces": replaces}
    if as_json:
        typer.echo(json.dumps(changes))
        return
    typer.echo(f"{path} is valid.")
    for verb, keys in changes.items():
        if keys:
            typer.echo(f"It {verb} {len(keys)}: {', '.join(keys)}")


@app.command()
def show(
    kind: Annotated[str, typer.Argument(help="Such as monster, spell, item, feature or effect.")],
    name: Annotated[str, typer.Argument(help="Its name or its id.")],
    packs: Packs = None,
    ruleset: Rules = USUAL,
    as_json: AsJson = False,
) -> None:
    """Print an entry as the engine reads it, with its automation label."""
    from innkeep_rules.kernel import choose
    from innkeep_rules.systems.advancement import grade

    layer = _layer(packs, ruleset)
    catalogue, domains = layer.catalogue, layer.registry.domains
    kinds = {d.removesuffix("es" if d.endswith("sses") else "s"): d for d in domains}
    with explaining():
        table = catalogue.entries[kind if kind in domains else choose(kind, kinds, "kind")]
        names = {entry.name: key for key, entry in table.items()}
        key = name if name in table else choose(name, names, kind)
    entry = table[key]
    label = grade(catalogue, entry).label
    shown: dict[str, Any] = {"id": key, "automation": label}
    shown |= entry.model_dump(mode="json", exclude_defaults=not as_json)
    typer.echo(json.dumps(shown, indent=None if as_json else 2))


@app.command()
def coverage(packs: Packs = None, ruleset: Rules = USUAL, as_json: AsJson = False) -> None:
    """Count the entries of each kind by automation label."""
    from .coverage import report

    report(_layer(packs, ruleset).catalogue, as_json=as_json)


@app.command()
def schema(ruleset: Rules = USUAL) -> None:
    """Print a JSON Schema of a pack, for an editor."""
    from innkeep_content.json_schema import pack_schema

    typer.echo(json.dumps(pack_schema(_layer([], ruleset).catalogue.ruleset), indent=2))


def _layer(packs: list[Path] | None, ruleset: str) -> "Layer":
    from innkeep_content import over_built_in, ruleset_named

    with explaining():
        return over_built_in(packs or (), ruleset_named(ruleset).id)
