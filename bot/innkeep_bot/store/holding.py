"""One writer for each save: locks on a folder's shards, and a stamp that says which it has.

The locks are files of their own, which the system frees when a process ends, however it ends.
"""

import hashlib
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout
from pydantic import BaseModel

from . import disk, saves
from .errors import StoreError, about
from .shards import ALL, Shards

STAMP, LOCKS = "shards.json", "locks"
GATE_SECONDS = 10
_RESHARD = "Stop every process and run `innkeep db reshard` on all their folders."


class Stamp(BaseModel):
    shards: Shards
    """Every save of these is in this folder."""
    resharding: list[Path] = []
    """The folders of a move that has not finished."""


class Hold:
    """A process's right to its shards' saves."""

    def __init__(self, folder: Path, shards: Shards) -> None:
        self.shards = shards
        self._folder = folder
        stamped = self._stamped()
        self.is_laid_out = shards.within(stamped) if stamped else shards == ALL
        """Otherwise its saves may be in another folder, unless the bot has never run."""
        if stamped and not self.is_laid_out and stamped.of_all != shards.of_all:
            raise StoreError(f"{folder} has the saves of {stamped}, not of {shards}. {_RESHARD}")

    def settle(self, *, new: bool) -> None:
        """Before any save is opened. `new` is whether this is the bot's very first start."""
        if not (self.is_laid_out or new):
            raise StoreError(
                f"The saves of {self.shards} have not been moved to {self._folder}. {_RESHARD}"
            )
        with gate(self._folder):
            stamped = self._stamped()
            if not (stamped and self.shards.within(stamped)):
                ids = self.shards.ids + (stamped.ids if stamped else ())
                stamp = Stamp(shards=Shards.of(self.shards.of_all, ids))
                disk.write_json(self._folder / STAMP, stamp)

    def _stamped(self) -> Shards | None:
        stamp = finished_stamp(self._folder)
        return stamp.shards if stamp else None


@contextmanager
def claim(folder: Path, shards: Shards) -> Iterator[Hold]:
    """Processes whose shards have no server in common may share a folder."""
    with ExitStack() as locks:
        with gate(folder) as running:
            if rival := next(filter(shards.overlaps, running), None):
                raise StoreError(
                    f"Another Innkeep is serving {rival} from {folder}. Stop it first."
                )
            hold = Hold(folder, shards)
            for shard in shards.ids:
                locks.enter_context(_lock(folder / LOCKS / f"{shard}-of-{shards.of_all}.lock"))
            if not running:
                shutil.rmtree(folder / saves.SCRATCH, ignore_errors=True)
        yield hold


@contextmanager
def alone_on_this_machine(bot: str, shards: Shards) -> Iterator[None]:
    """Started again from another folder, a bot would answer each command twice, from two games."""
    name = hashlib.sha256(f"{bot} {shards}".encode()).hexdigest()[:32]
    with ExitStack() as held:
        try:
            held.enter_context(_lock(Path(tempfile.gettempdir(), f"innkeep-{name}.lock")))
        except Timeout:
            raise StoreError(
                f"Another Innkeep on this machine is serving {shards} of this bot from another"
                " folder. Stop it first, or give this one a token of its own."
            ) from None
        except OSError:  # A read-only machine has only the folder's locks.
            pass
        yield


@contextmanager
def gate(folder: Path) -> Iterator[list[Shards]]:
    """The shards that are being served from a folder. No process starts there meanwhile."""
    with about(folder):
        (folder / LOCKS).mkdir(exist_ok=True)
        try:
            held = _lock(folder / LOCKS / "gate.lock").acquire(GATE_SECONDS)
        except Timeout:
            raise StoreError(f"`innkeep db` is at work in {folder}. Let it finish.") from None
        with held:
            yield [_named(path) for path in (folder / LOCKS).glob("*-of-*.lock") if _is_held(path)]


def finished_stamp(folder: Path) -> Stamp | None:
    stamp = disk.read_json(folder / STAMP, Stamp)
    if stamp and stamp.resharding:
        raise StoreError(f"`innkeep db reshard` did not finish in {folder}. Run it again.")
    return stamp


def _lock(path: Path) -> BaseFileLock:
    """A lock that is only a file's being there would outlive a crash."""
    return FileLock(path, timeout=0, fallback_to_soft=False)


def _is_held(path: Path) -> bool:
    try:
        with _lock(path):
            return False
    except Timeout:
        return True


def _named(lock: Path) -> Shards:
    shard, count = lock.stem.split("-of-")
    return Shards(int(count), (int(shard),))
