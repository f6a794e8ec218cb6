"""Where saves lie, and handling one as a file.

Only SQLite may open a save that is in use: closing any other descriptor of a file drops every
POSIX lock that the process has on it.
"""

import os
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from .errors import StoreError, about

SCRATCH = "scratch"

M = TypeVar("M", bound=BaseModel)


def path_of(folder: Path, server_id: int) -> Path:
    return folder / f"{server_id}.sqlite"


def ids_in(folder: Path, suffix: str = ".sqlite") -> list[int]:
    return sorted(int(path.stem) for path in folder.glob(f"*{suffix}") if path.stem.isdecimal())


def log_of(path: Path) -> Path:
    """The write-ahead log. While it exists, the latest changes are in it alone."""
    return path.with_name(f"{path.name}-wal")


def size_of(path: Path) -> int:
    """With its log. One that is not there has none."""
    size = 0
    for part in (path, log_of(path)):
        with about(path), suppress(FileNotFoundError):
            size += part.stat().st_size
    return size


def remove_log(path: Path) -> None:
    log_of(path).unlink(missing_ok=True)
    path.with_name(f"{path.name}-shm").unlink(missing_ok=True)


@contextmanager
def reading(path: Path) -> Iterator[sqlite3.Connection]:
    """It is safe beside a writer, and changes no byte of the file or of its log."""
    # On closing, a connection that may write folds a log into the file, and one that may not
    # leaves behind the empty log that it made.
    address = f"{path.absolute().as_uri()}?mode={'ro' if log_of(path).exists() else 'rw'}"
    with about(path), closing(sqlite3.connect(address, uri=True, isolation_level=None)) as save:
        yield save


def latest_entry(save: sqlite3.Connection) -> tuple[int, int]:
    """Its number and its game time."""
    query = "SELECT sequence, at FROM journal ORDER BY sequence DESC LIMIT 1"
    return save.execute(query).fetchone() or (0, 0)


@contextmanager
def scratch(beside: Path) -> Iterator[Path]:
    """A temporary folder on a save's volume. One that a crash leaves goes at the next start."""
    with about(beside):
        (parent := beside.parent / SCRATCH).mkdir(exist_ok=True)
        with TemporaryDirectory(prefix=f"{beside.stem}-", dir=parent) as folder:
            yield Path(folder)


def read_note(path: Path, model: type[M]) -> M | None:
    """One of the small JSON files that lie among the saves."""
    try:
        return model.model_validate_json(path.read_bytes())
    except FileNotFoundError:
        return None
    except (OSError, ValidationError) as error:
        why = error.strerror if isinstance(error, OSError) else "it is not as Innkeep wrote it"
        raise StoreError(f"{path} cannot be read: {why}") from error


def write_note(path: Path, note: BaseModel) -> None:
    with about(path):
        draft = path.with_suffix(".tmp")
        draft.write_text(note.model_dump_json(), encoding="utf-8")
        put_in_place(draft, path)


def put_in_place(draft: Path, path: Path) -> None:
    """After a power cut, `path` is what it was or the whole of the draft."""
    with draft.open("r+b") as file:
        os.fsync(file.fileno())
    draft.replace(path)
    sync_folder(path.parent)


def make_folder(folder: Path) -> None:
    if not folder.is_dir():
        make_folder(folder.parent)
        folder.mkdir(exist_ok=True)
        sync_folder(folder.parent)


def sync_folder(folder: Path) -> None:
    if sys.platform != "win32":
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
