"""The rules of each game in a save: the one in play, and any that a change of ruleset set aside."""

from contextlib import suppress
from typing import NamedTuple

from innkeep_bot.stock import Files, NotInstalled, Stockroom
from innkeep_content.installed import installed
from innkeep_rules.kernel import Rules
from innkeep_rules.systems.library import Library, Swap


class Games(NamedTuple):
    present: Rules
    aside: dict[Swap, Rules]
    """By the swap that brings each back. One whose ruleset is not installed is left out."""


async def games_in(library: Library, stockroom: Stockroom, files: Files) -> Games:
    games = Games((await stockroom.stocked(library, files)).rules, {})
    for family, shelf in library.aside.items():
        swap = Swap(
            away=games.present.catalogue.ruleset.family,
            back=family,
            staying=installed().registry.staying,
        )
        with suppress(NotInstalled):
            games.aside[swap] = (await stockroom.stocked(library.but(**dict(shelf)), files)).rules
    return games
