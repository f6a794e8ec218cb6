"""From a backup to a save that is ready to take the place of a server's own."""

import asyncio
import sqlite3
from collections.abc import Mapping, Sequence
from contextlib import closing
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from typing import NamedTuple

from discord.utils import time_snowflake

from innkeep_bot.apart import Reader
from innkeep_bot.stock import Stockroom
from innkeep_bot.store import saves
from innkeep_bot.store.errors import about
from innkeep_rules.kernel import SERVER, Clock, Refused, Rules, Staff
from innkeep_rules.systems.custody import FORGOTTEN, Forgotten, Restored
from innkeep_rules.systems.library import Library
from innkeep_rules.systems.pace import LoseTable

from . import marks, moving, rows
from .erasing import erase
from .games import Games, games_in
from .sitting import Sitting
from .transplanting import Unsound
from .vetting import vet

apart = Reader("backup")


class Fitting(NamedTuple):
    """How a save is fitted to the server that it comes to. None leaves that as the save has it."""

    after: int
    """A Discord id from the moment of the restore."""
    staff: Staff | None = None
    places: Mapping[int, int] | None = None
    """The channel here for each of its own. The rest are closed."""


async def prepare(sources: Sequence[Path], target: Path, save: Path, rules: Rules) -> None:
    """For a host, who answers for its size and its channels. `target` is in an empty folder."""
    await asyncio.to_thread(vet, sources, target, any_size=True)
    await fit(target, save, Stockroom(rules), Fitting(time_snowflake(datetime.now(UTC))))


async def vetted(sources: Sequence[Path], folder: Path, *, any_size: bool) -> Path:
    await apart(partial(vet, sources, target := folder / "vetted.sqlite", any_size=any_size))
    return target


async def fit(draft: Path, save: Path, stockroom: Stockroom, fitting: Fitting) -> int:
    """Returns how many members it erased again."""
    games = await _games(draft, stockroom)
    return await asyncio.to_thread(_fit, draft, save, games, fitting)


async def _games(draft: Path, stockroom: Stockroom) -> Games:
    """A game whose content did not load would answer no command at all."""

    def library() -> Library:
        with saves.reading(draft) as save:
            return rows.read(save, Library, SERVER)

    def file(kept: str) -> bytes | None:
        with saves.reading(draft) as save:
            found = save.execute("SELECT data FROM files WHERE id = ?", [kept])
            return next((data for (data,) in found), None)

    own = await asyncio.to_thread(library)
    try:
        return await games_in(own, stockroom, lambda kept: asyncio.to_thread(file, kept))
    except Refused:
        raise
    except Exception as error:
        raise Unsound("its packs cannot be read") from error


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
        save.execute("VACUUM INTO ?", [str(compact := draft.with_suffix(".compact").absolute())])
    compact.replace(draft)  # It has no remains of whoever was erased.
    return len(again)
