"""What a region makes of those who harm its people. Time, a fine or a good turn mends it."""

import math

from innkeep_rules.kernel import Event, Record, Turn
from innkeep_rules.systems import scenes
from innkeep_rules.systems.creatures import Creature

from .geography import region_name
from .schema import region_of
from .spawning import npcs_here
from .state import Denizen

ASSAULT, KILLING = 1, 2
MOST_MARKS = 24
FADES_IN = 3600
"""Each mark, one after another."""
FINE = 500
"""In copper, for each mark."""
MARKUP = 0.25


class Repute(Record):
    clean_at: dict[str, int] = {}
    """By region, the game time at which its last mark fades."""


class ReputeChanged(Event):
    creature: Creature
    region: str
    marks: int


def marks(turn: Turn, character: str) -> int:
    """Those against it in the region that the scene is in."""
    left = turn.get(Repute, character).clean_at.get(_region(turn), 0) - turn.now
    return max(0, math.ceil(left / FADES_IN))


def markup(turn: Turn, character: str) -> float:
    """What anything that is sold here costs it, as a multiple of the price."""
    return 1 + MARKUP * marks(turn, character)


def can_be_paid(turn: Turn) -> bool:
    """Whether there is anyone here to take a fine."""
    return any(turn.get(Denizen, npc.id).is_peaceful for npc in npcs_here(turn))


def mark(turn: Turn, character: str, count: int) -> None:
    """Fewer than none takes marks away."""
    before, region = marks(turn, character), _region(turn)
    after = max(0, min(MOST_MARKS, before + count))
    if after == before:
        return
    times = turn.get(Repute, character).clean_at | {region: turn.now + after * FADES_IN}
    turn.put(character, Repute(clean_at={key: at for key, at in times.items() if at > turn.now}))
    creature, name = turn.get(Creature, character), region_name(scenes.room_of(turn.scene))
    turn.emit(ReputeChanged(creature=creature, region=name, marks=after))


def _region(turn: Turn) -> str:
    return region_of(scenes.room_of(turn.scene))
