"""Where saves lie, and handling one as a file.

Only SQLite may open a save that is in use: closing any other descriptor of a file drops every
POSIX lock that the process has on it.
"""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from .errors import about

SCRATCH = "scratch"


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
    with about(beside), _temporary(beside) as folder:
        yield Path(folder)


@asynccontextmanager
async def scratch_off_the_loop(beside: Path) -> AsyncIterator[Path]:
    """The same, for a task. Deleting a large file can take longer than the loop may be held."""
    with about(beside):
        folder = await asyncio.to_thread(_temporary, beside)
        try:
            yield Path(folder.name)
        finally:
            await asyncio.to_thread(folder.cleanup)


def _temporary(beside: Path) -> TemporaryDirectory[str]:
    (parent := beside.parent / SCRATCH).mkdir(exist_ok=True)
    return TemporaryDirectory(prefix=f"{beside.stem}-", dir=parent)
