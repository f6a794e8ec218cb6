"""`innkeep import`: what Innkeep makes of a file from elsewhere."""

import typer

from .import_character import import_a_character
from .import_map import import_a_map
from .import_table import import_a_table

app = typer.Typer(help="Preview a file from another tool.", no_args_is_help=True)
app.command("character")(import_a_character)
app.command("map")(import_a_map)
app.command("table")(import_a_table)
