"""`innkeep db`. The rules are imported late, so that the other verbs start quickly."""

from pathlib import Path
from typing import Annotated

import typer

from innkeep_bot.cli.options import AsJson, explaining

from .printing import answering

app = typer.Typer(help="Look after the servers' saves.", no_args_is_help=True)

DataDir = Annotated[Path | None, typer.Option(help="In place of INNKEEP_DATA_DIR.")]
ServerId = Annotated[int, typer.Argument(metavar="SERVER", help="Its id.")]
ServerIds = Annotated[list[int] | None, typer.Argument(help="Their ids, or none for all.")]


@app.command("list")
def list_saves(data_dir: DataDir = None, as_json: AsJson = False) -> None:
    """List the saves. Safe beside a running bot."""
    from .folder import chosen
    from .looking import summary

    with answering(as_json) as answer:
        answer([summary(save) for save in chosen(data_dir)])


@app.command()
def inspect(
    server: ServerId,
    key: Annotated[str | None, typer.Argument(help="Such as a creature's id.")] = None,
    kind: Annotated[str | None, typer.Option(help="Such as Creature or Vitals.")] = None,
    data_dir: DataDir = None,
    as_json: AsJson = False,
) -> None:
    """Count a save's records, or print those of a key or a kind. Safe beside a running bot."""
    from .folder import save_of
    from .looking import counts, records

    with answering(as_json) as answer:
        save = save_of(data_dir, server)
        answer(records(save, key, kind) if key or kind else counts(save))


@app.command()
def check(servers: ServerIds = None, data_dir: DataDir = None, as_json: AsJson = False) -> None:
    """Check files and records, and exit with 1 on a fault. Safe beside a running bot."""
    from .checking import faults_in
    from .folder import chosen

    with answering(as_json) as answer:
        found = {int(save.stem): faults_in(save) for save in chosen(data_dir, servers)}
        answer([{"server": each, "ok": not got, "faults": got} for each, got in found.items()])
    if failed := [str(server) for server, faults in found.items() if faults]:
        typer.echo(f"There are faults in {', '.join(failed)}.", err=True)
        raise typer.Exit(1)


@app.command()
def edit(
    server: ServerId,
    key: Annotated[str, typer.Argument(help="Such as a creature's id.")],
    kind: Annotated[str, typer.Argument(help="Such as Vitals.")],
    changes: Annotated[
        list[str] | None, typer.Argument(help="Each is FIELD=VALUE, in JSON or as plain text.")
    ] = None,
    reset: Annotated[
        bool, typer.Option("--reset", help="Start from the defaults. Alone, it deletes the record.")
    ] = False,
    data_dir: DataDir = None,
    as_json: AsJson = False,
) -> None:
    """Change one record, after a backup. The server's bot must be stopped."""
    from .editing import edited
    from .folder import alone_with, save_of

    with answering(as_json) as answer, explaining(), alone_with(save := save_of(data_dir, server)):
        answer(edited(save, key, kind, changes or [], reset=reset))


@app.command()
def backup(servers: ServerIds = None, data_dir: DataDir = None, as_json: AsJson = False) -> None:
    """Take a backup of each. Safe beside a running bot."""
    from .copying import backed_up
    from .folder import chosen

    with answering(as_json) as answer:
        taken, failures = backed_up(chosen(data_dir, servers))
        answer(taken)
    if failures:
        typer.echo("\n".join(failures), err=True)
        raise typer.Exit(1)


@app.command()
def backups(server: ServerId, data_dir: DataDir = None, as_json: AsJson = False) -> None:
    """List a server's backups, newest first. Safe beside a running bot."""
    from .copying import kept
    from .folder import save_of

    with answering(as_json) as answer:
        answer(kept(save_of(data_dir, server)))


@app.command()
def restore(
    server: ServerId,
    sources: Annotated[
        list[str], typer.Argument(help="A backup's name, a file, or the parts from /admin backup.")
    ],
    data_dir: DataDir = None,
    as_json: AsJson = False,
) -> None:
    """Replace a save, after a backup of it. The server's bot must be stopped."""
    from .copying import restored
    from .folder import alone_with, save_of

    with (
        answering(as_json) as answer,
        explaining(),
        alone_with(save := save_of(data_dir, server, new=True)),
    ):
        answer(restored(save, sources))


@app.command()
def reshard(
    folders: Annotated[list[Path], typer.Argument(help="One for each process, in order.")],
    shards: Annotated[
        int | None, typer.Option(min=1, max=4096, help="By default, one for each folder.")
    ] = None,
    emptied: Annotated[
        list[Path] | None, typer.Option("--from", help="A folder to empty into the others.")
    ] = None,
    lost: Annotated[
        bool, typer.Option("--lost", help="Go on although some shards' folder is gone.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Move saves and their backups to their shards' folders. Every bot must be stopped."""
    from .copying import resharded

    with answering(as_json) as answer:
        answer(resharded(shards or len(folders), folders, emptied or [], lost=lost))
