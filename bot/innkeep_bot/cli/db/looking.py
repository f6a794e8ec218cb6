"""`innkeep db list` and `inspect`."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from innkeep_bot.store import Damaged, StoreError, backups, saves, standing
from innkeep_bot.store.migrating import format_of

from .printing import Fields, moment


@contextmanager
def opened(save: Path) -> Iterator[sqlite3.Connection]:
    """One moment of a save that this version can read."""
    if not saves.size_of(save):
        raise Damaged(f"{save.name}: it is missing or empty")
    with saves.reading(save) as file:
        file.execute("BEGIN")
        format_of(file, save)
        yield file


def summary(save: Path) -> Fields:
    entries, status = None, "ok"
    try:
        with opened(save) as file:
            entries, _ = saves.latest_entry(file)
        if (noted := standing.read(save)) and noted.removed:
            status = f"removed the bot at {moment(noted.removed)}"
    except StoreError as error:
        status = str(error).removeprefix(f"{save.name}: ")
    kept = backups.listed(save)
    return {
        "server": int(save.stem),
        "bytes": saves.size_of(save),
        "latest_entry": entries,
        "backups": len(kept),
        "latest_backup": moment(kept[0].at) if kept else None,
        "status": status,
    }


def counts(save: Path) -> list[Fields]:
    query = "SELECT kind, count(*), count(due), sum(length(body)) FROM records GROUP BY kind"
    with opened(save) as file:
        names = ("kind", "records", "timers", "size")
        return [dict(zip(names, row, strict=True)) for row in file.execute(query)]


def records(save: Path, key: str | None, kind: str | None) -> list[Fields]:
    """A field that has its default is not stored, and so not shown."""
    query = (
        "SELECT key, kind, due, body, json_valid(body) FROM records"
        " WHERE key = coalesce(?, key) AND kind = coalesce(?, kind) COLLATE NOCASE"
    )
    with opened(save) as file:
        return [
            {"key": key, "kind": kind, "due": due, "body": json.loads(body) if is_json else body}
            for key, kind, due, body, is_json in file.execute(query, [key, kind])
        ]
