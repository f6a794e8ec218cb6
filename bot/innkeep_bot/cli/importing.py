"""`innkeep import`: what Innkeep makes of a file from elsewhere."""

import typer

app = typer.Typer(help="Preview a file from another tool.", no_args_is_help=True)
