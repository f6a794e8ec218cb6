"""Making a save that can be trusted out of a file that anyone may have made."""

import asyncio
import sqlite3
import time
from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path
from typing import Literal, TypeVar

from innkeep_bot import worker
from innkeep_bot.store import files, quotas
from innkeep_bot.store.errors import about
from innkeep_content import built_in_rules
from innkeep_rules.kernel import Refused

from .packing import unpack
from .transplanting import STEPS, Unsound, transplant
from .validating import Validation

LEEWAY = 1.25
"""A server's own save can be somewhat over a quota, as until its history is next trimmed."""
PATIENCE = 300
"""Limit on backups: the time to check an uploaded backup, in seconds.

Other servers' uploads wait meanwhile.
"""

ASK_THE_HOST = "Ask Innkeep's host to restore it."

_SIZES = """
SELECT uploads, (SELECT total(length(body)) FROM records), page_count * page_size - uploads
FROM (SELECT total(length(data)) AS uploads FROM files), pragma_page_count, pragma_page_size
"""
_OF_THE_DISK = ("SQLITE_FULL", "SQLITE_IOERR", "SQLITE_CANTOPEN")

_queue = asyncio.Lock()
"""Of its own, since a check can take minutes, for which no map or simulation should wait."""

T = TypeVar("T")

Origin = Literal["member", "host", "innkeep"]
"""Only a member's is held to limits. The journal of one that Innkeep kept is as it was written."""


async def apart(read: Callable[[], T]) -> T:
    try:
        return await worker.result(read, _queue)
    except (MemoryError, worker.WorkerFailed) as error:
        raise Refused(f"Innkeep could not check that to its end. {ASK_THE_HOST}") from error


def vet(sources: Sequence[Path], target: Path, origin: Origin = "member") -> None:
    """Write to `target` the game that a save, or the parts of a backup, hold.

    Raises Refused with what is wrong with them. Whose channels it names is for `moving` to see to.
    """
    deadline = time.monotonic() + PATIENCE

    def is_late() -> bool:
        return origin == "member" and time.monotonic() > deadline

    with about(target), closing(sqlite3.connect(target, isolation_level=None)) as save:
        # Nothing is ever rolled back, since a target that fails is thrown away.
        save.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")
        source = unpack(sources, target.parent)
        try:
            save.set_progress_handler(is_late, STEPS)
            transplant(source, save, is_late)
            if origin == "member":
                _hold_to_quotas(save)
            save.execute("BEGIN")
            validation = Validation(save, built_in_rules().registry)
            validation.check_the_game()
            if origin != "innkeep":
                validation.check_the_journal()
            save.execute("COMMIT")
        except (sqlite3.Error, UnicodeError) as error:
            if getattr(error, "sqlite_errorname", "").startswith(_OF_THE_DISK):
                raise
            if is_late():
                raise Refused(f"That takes too long to check. {ASK_THE_HOST}") from error
            raise Unsound("SQLite cannot read all of it") from error


def _hold_to_quotas(save: sqlite3.Connection) -> None:
    limits = {"uploads": files.QUOTA, "records": quotas.RECORDS, "history": quotas.HISTORY}
    for (what, most), used in zip(limits.items(), save.execute(_SIZES).fetchone(), strict=True):
        if used > most * LEEWAY:
            raise Refused(
                f"That has {used / 2**20:.0f} MiB of {what}, and a server can keep {most >> 20}."
                f" {ASK_THE_HOST}"
            )
