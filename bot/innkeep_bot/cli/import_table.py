"""`innkeep import table`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from .options import AsJson, explaining


def import_a_table(
    file: Annotated[Path, typer.Argument(help="CSV, a spreadsheet, or a pack with a table in it.")],
    name: Annotated[str, typer.Option(help="Which table, if it holds several.")] = "",
    as_json: AsJson = False,
) -> None:
    """Show a roll table's rows, as /content upload would read them."""
    from innkeep_content.previews import table_in

    with explaining():
        table = table_in(file, name)
    if as_json:
        rows = [row.model_dump() for row in table.rows]
        typer.echo(json.dumps({"name": table.name, "dice": table.notation, "rows": rows}))
        return
    typer.echo(f"{table.name} ({table.notation})")
    for row in table.rows:
        typer.echo(f"{row.span!s:>7}  {row.text}")
