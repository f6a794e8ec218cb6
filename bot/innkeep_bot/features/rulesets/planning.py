"""What a change of ruleset would do, and what stands in its way."""

import asyncio
from typing import NamedTuple

from innkeep_bot.errands import Visit
from innkeep_bot.ui.words import listing, place
from innkeep_content import ContentError, faults_of, ruleset_named, rulesets
from innkeep_content.installed import installed
from innkeep_rules.kernel import Refused
from innkeep_rules.rulesets import AnyRuleset
from innkeep_rules.systems import adventures, fights, library, powers
from innkeep_rules.systems.creatures import Player

MOST_PLACES = 10

_UNDER_WAY = [kind.__name__ for kind in (fights.Fight, adventures.Quest, powers.Prompt)]
_BUSY = f"SELECT DISTINCT key FROM records WHERE kind IN (?, ?, ?) LIMIT {MOST_PLACES}"
_CHARACTERS = "SELECT total(json_array_length(body, '$.characters')) FROM records WHERE kind = ?"


class Belongings(NamedTuple):
    characters: int
    packs: library.Packs


class Plan(NamedTuple):
    old: AnyRuleset
    new: AnyRuleset
    present: Belongings
    returning: Belongings
    """What was set aside when the new ruleset's family was last played."""
    intent: library.SwitchRuleset


class UnderWay(Refused):
    """Its text names channels, and is for a card."""


async def plan(visit: Visit, typed: str) -> Plan:
    """Raises ContentError with the faults that the server's packs would have."""
    own, old, new = visit.stock.library, visit.catalogue.ruleset, ruleset_named(typed)
    if new.id == old.id:
        raise Refused(f"This server already plays by {new.title}. Choose another in /setup.")
    shelf = library.shelf_for(own, old, new)
    await _check_packs(visit, shelf, new)

    async with visit.server.lock:
        database, state = await visit.server.database(), await visit.server.loaded()
        busy = [place(scene) for (scene,) in await database.select(_BUSY, _UNDER_WAY)]
        kinds = (Player.__name__, f"{new.family}/{Player.__name__}")
        here, back = [int((await database.select(_CHARACTERS, [kind]))[0][0]) for kind in kinds]
        entry = state.sequence
    if busy:
        raise UnderWay(listing(busy))
    swap = library.Swap(away=old.family, back=new.family, staying=installed().registry.staying)
    intent = library.SwitchRuleset(
        entry=entry,
        title=new.title,
        library=library.switched(own, old, new),
        swap=swap if new.family != old.family else None,
    )
    return Plan(old, new, Belongings(here, own.packs), Belongings(back, shelf.packs), intent)


async def _check_packs(visit: Visit, shelf: library.Shelf, new: AnyRuleset) -> None:
    """Only a fault that the switch would bring stands in its way."""

    async def faults(ruleset: str) -> list[str]:
        layer = await visit.game.stockroom.laid(ruleset, shelf.packs, visit.server.file)
        return await asyncio.to_thread(faults_of, layer)

    found = await faults(new.id)
    old = await faults(shelf.ruleset) if found and shelf.ruleset in rulesets() else []
    if brought := [fault for fault in found if fault not in old]:
        raise ContentError(brought)
