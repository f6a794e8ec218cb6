"""`innkeep db check`."""

import sqlite3
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from pydantic import ValidationError

from innkeep_bot.custody.rows import model_of
from innkeep_bot.store import StoreError
from innkeep_bot.store.files import file_id
from innkeep_rules.kernel import complaint
from innkeep_rules.registry import REGISTRY

from .looking import opened

MOST_FAULTS = 20


def faults_in(save: Path) -> list[str]:
    try:
        with opened(save) as file:
            return list(islice(_faults(file), MOST_FAULTS))
    except StoreError as error:
        return [str(error).removeprefix(f"{save.name}: ")]


def described(error: ValidationError) -> str:
    where = ".".join(map(str, error.errors()[0]["loc"]))
    return f"{where}: {complaint(error)}" if where else complaint(error)


def _faults(file: sqlite3.Connection) -> Iterator[str]:
    """A record of an unknown kind is no fault: it is a plug-in's."""
    yield from (fault for (fault,) in file.execute("PRAGMA integrity_check") if fault != "ok")
    for key, kind, body, due in file.execute("SELECT key, kind, body, due FROM records"):
        if model := model_of(kind, REGISTRY):
            try:
                if model.from_stored(body).due() != due:
                    yield f"{key} {kind}: its timer is not the one that it describes"
            except ValidationError as error:
                yield f"{key} {kind}: {described(error)}"
    for kept, data in file.execute("SELECT id, CAST(data AS BLOB) FROM files"):
        if file_id(data) != kept:
            yield f"{kept}: it is not what was uploaded"
