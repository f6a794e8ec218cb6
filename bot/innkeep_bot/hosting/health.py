"""A file in which the running bot says what ails it, for a probe that opens no port.

It is empty while all is well, so that it can be kept fresh on a full disk, which no restart would
cure. A probe runs often, so this module imports nothing heavy.
"""

import os
import time
from pathlib import Path

REPORT_EVERY = 5
STUCK_AFTER = 30
"""Limit on the process: the silence after which the bot counts as unhealthy, in seconds."""

WAITING = "Innkeep is waiting until it may log in to Discord again."


def file_of(folder: Path, first_shard: int = 0) -> Path:
    return folder / f"health-{first_shard}.txt"


def report(path: Path, trouble: str) -> None:
    now = time.time()
    draft = path.with_suffix(".tmp") if trouble else path  # No probe may find trouble half told.
    draft.write_text(trouble, encoding="utf-8")
    os.utime(draft, (now, now))  # By our clock, which on a network volume is not the file's.
    draft.replace(path)


def diagnose(path: Path) -> str:
    """What is wrong with the bot that writes this file, or nothing."""
    try:
        age, trouble = abs(time.time() - path.stat().st_mtime), path.read_text(encoding="utf-8")
    except FileNotFoundError:
        return f"Innkeep is not running on {path.parent}."
    except OSError as error:
        return f"Could not read {path}: {error.strerror}."
    if age > STUCK_AFTER:
        return f"Innkeep has stopped or is stuck: its last report was {age:.0f} s ago."
    return trouble
