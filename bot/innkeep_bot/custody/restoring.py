"""From a backup to a save that is ready to take the place of a server's own."""

import asyncio
import sqlite3
from collections.abc import Mapping, Sequence
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from discord.utils import time_snowflake

from innkeep_bot.stock import Stockroom
from innkeep_bot.store import saves
from innkeep_bot.store.errors import about
from innkeep_rules.kernel import SERVER, Clock, Refused, Rules, Staff
from innkeep_rules.systems.custody import FORGOTTEN, Forgotten, Restored
from innkeep_rules.systems.pace import LoseTable

from . import marks, moving, rows
from .erasing import erase
from .games import Games, games_in
from .packing import Label, label_of
from .sitting import Sitting
from .surveying import loss_from, survey
from .transplanting import Unsound
from .vetting import vet


class Fitting(NamedTuple):
    """How a save is fitted to the server that it comes to. None leaves that as the save has it."""

    after: int
    """A Discord id from the moment of the restore."""
    staff: Staff | None = None
    places: Mapping[int, int] | None = None
    """The channel here for each of its own. The rest are closed."""


async def prepare(sources: Sequence[Path], target: Path, save: Path, rules: Rules) -> None:
    """For a host, who answers for its size. `target` is in an empty folder."""
    await asyncio.to_thread(vet, sources, target, "host")
    fitting = await asyncio.to_thread(_without_discord, label_of(sources[0]), target, save)
    await fit(target, save, Stockroom(rules), fitting)


async def fit(draft: Path, save: Path, stockroom: Stockroom, fitting: Fitting) -> int:
    """Returns how many members it erased again."""
    try:
        games = await games_in(draft, stockroom)
    except Refused:
        raise
    except Exception as error:  # A game whose content did not load would answer no command at all.
        raise Unsound("its packs cannot be read") from error
    return await asyncio.to_thread(_fit, draft, save, games, fitting)


def _without_discord(label: Label, draft: Path, save: Path) -> Fitting:
    """With no way to look for channels, another server's tables are closed."""
    loss = loss_from(save, survey(draft))
    present = loss.present if loss and loss.present.latest[0] else None
    fitting = Fitting(time_snowflake(datetime.now(UTC)), present.staff if present else None)
    if label.server in (0, int(save.stem)):
        return fitting
    own = {each: each for each in present.tables} if present else {}
    return fitting._replace(staff=fitting.staff or Staff.blank, places=own)


def _fit(draft: Path, path: Path, games: Games, fitting: Fitting) -> int:
    forgotten = marks.known(path)
    with about(draft), closing(sqlite3.connect(draft, isolation_level=None)) as save:
        save.execute("BEGIN")
        wall = saves.latest_entry(save)[1] + rows.read(save, Clock, SERVER).behind
        if fitting.staff is not None:
            rows.write(save, SERVER, fitting.staff)
        if fitting.places is not None:
            stranded = moving.move(save, fitting.places)
            sitting = Sitting(save, games.present, wall)
            for scene in stranded:
                sitting.play(LoseTable(for_good=True), scene)
        for user in (again := marks.outstanding(path, forgotten, save)):
            erase(save, user, games, wall)
        done = marks.merged(rows.read(save, Forgotten, FORGOTTEN).marks, forgotten.marks)
        rows.write(save, FORGOTTEN, Forgotten(marks=done))
        rows.write(save, SERVER, Restored(after=fitting.after))
        save.execute("COMMIT")
    return len(again)
