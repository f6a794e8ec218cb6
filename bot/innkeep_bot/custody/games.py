"""The rules of each game in a save: the one in play, and any that a change of ruleset set aside."""

import asyncio
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import asdict

from innkeep_bot.stock import NotInstalled, Stockroom
from innkeep_bot.store import saves
from innkeep_content.installed import installed
from innkeep_rules.kernel import SERVER, Rules
from innkeep_rules.systems.library import Library, Swap

from . import rows


class Games(NamedTuple):
    present: Rules
    aside: dict[Swap, Rules]
    """By the swap that brings each back. One whose ruleset is not installed is left out."""


async def games_in(path: Path, stockroom: Stockroom) -> Games:
    """The caller keeps every writer away for as long as it uses them."""

    async def files(kept: str) -> bytes | None:
        return await asyncio.to_thread(_file, path, kept)

    library = await asyncio.to_thread(_library, path)
    games = Games((await stockroom.stocked(library, files)).rules, {})
    for family, shelf in library.aside.items():
        swap = Swap(
            away=games.present.catalogue.ruleset.family,
            back=family,
            staying=installed().registry.staying,
        )
        with suppress(NotInstalled):
            games.aside[swap] = (await stockroom.stocked(library.but(**asdict(shelf)), files)).rules
    return games


def _library(path: Path) -> Library:
    with saves.reading(path) as save:
        return rows.read(save, Library, SERVER)


def _file(path: Path, kept: str) -> bytes | None:
    with saves.reading(path) as save:
        found = save.execute("SELECT data FROM files WHERE id = ?", [kept])
        return next((data for (data,) in found), None)
