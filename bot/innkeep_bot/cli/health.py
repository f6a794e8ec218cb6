"""`innkeep health`."""

from pathlib import Path
from typing import Annotated

import typer

from innkeep_bot.health import WAITING, diagnose


def health(
    data_dir: Annotated[
        Path | None, typer.Option(envvar="INNKEEP_DATA_DIR", help="The bot's folder.")
    ] = None,
    allow_waiting: Annotated[
        bool, typer.Option("--allow-waiting", help="Pass a bot that is waiting to log in again.")
    ] = False,
) -> None:
    """Exit with 0 if the bot's shards are connected and its heartbeat runs, or else with 1."""
    if data_dir is None:
        from innkeep_bot.settings import Folder  # Slow to import, and a container does without.

        data_dir = Folder().data_dir
    trouble = diagnose(data_dir)
    typer.echo(trouble or "Healthy.")
    if trouble and not (allow_waiting and trouble == WAITING):
        raise typer.Exit(1)
