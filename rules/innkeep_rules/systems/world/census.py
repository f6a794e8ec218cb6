"""Who is where."""

from itertools import islice

from pydantic import Field

from innkeep_rules.kernel import GM_DESK, Event, Intent, Turn, Value
from innkeep_rules.systems import scenes, turns
from innkeep_rules.systems.creatures import Creature

from . import presence
from .geography import region_name
from .schema import ROOMS, system
from .state import Explorer

ON_A_PAGE = 30


class TakeCensus(Intent):
    policy = GM_DESK

    page: int = Field(default=0, ge=0)


class Whereabouts(Value):
    name: str
    room: str
    region: str
    present: bool
    since: int | None
    """Seconds since its last tap, if it has made one."""
    fighting: bool


class CensusTaken(Event):
    journalled = False

    found: tuple[Whereabouts, ...]
    page: int
    more: bool
    """Counting the pages would load everyone who has ever explored."""


@system.handles
def take_census(turn: Turn, intent: TakeCensus) -> None:
    start = intent.page * ON_A_PAGE
    ids = list(islice(presence.visitors(turn), start, start + ON_A_PAGE + 1))
    found = [_whereabouts(turn, each) for each in ids[:ON_A_PAGE]]
    found.sort(key=lambda each: (not each.present, each.since or 0))
    turn.emit(CensusTaken(found=tuple(found), page=intent.page, more=len(ids) > ON_A_PAGE))


def _whereabouts(turn: Turn, character: str) -> Whereabouts:
    room = scenes.room_of(turn.get(scenes.Seat, character).scene)
    seen = turn.get(Explorer, character).seen
    return Whereabouts(
        name=turn.get(Creature, character).name,
        room=turn.catalogue[ROOMS][room].name,
        region=region_name(room),
        present=presence.is_present(turn, character),
        since=turn.now - seen if seen else None,
        fighting=turns.in_fight(turn, character),
    )
