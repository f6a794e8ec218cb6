"""`innkeep health`."""

from typing import Annotated

import typer

from innkeep_bot.hosting.health import WAITING, diagnose, file_of


def health(
    allow_waiting: Annotated[
        bool, typer.Option("--allow-waiting", help="Pass a bot that is waiting to log in again.")
    ] = False,
) -> None:
    """Exit with 0 if the bot's shards are connected and its heartbeat runs, or else with 1."""
    from innkeep_bot.hosting.placement import Placement

    try:
        place = Placement()
    except ValueError:
        trouble = "A setting for the folder or the shards is wrong. `innkeep serve` says which."
    else:
        trouble = diagnose(file_of(place.data_dir, place.first_shard))
    typer.echo(trouble or "Healthy.")
    if trouble and not (allow_waiting and trouble == WAITING):
        raise typer.Exit(1)
