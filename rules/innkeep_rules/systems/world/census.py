"""Who is where."""

from innkeep_rules.kernel import GM_DESK, Event, Intent, Model, Turn
from innkeep_rules.systems import scenes, turns

from . import presence
from .geography import region_name
from .schema import ROOMS, system
from .state import Explorer


class TakeCensus(Intent):
    policy = GM_DESK


class Whereabouts(Model):
    name: str
    room: str
    region: str
    idle_for: int | None
    fighting: bool


class CensusTaken(Event):
    journalled = False

    found: tuple[Whereabouts, ...]


@system.handles
def take_census(turn: Turn, _intent: TakeCensus) -> None:
    found = []
    for each in presence.visitors(turn):
        room = scenes.room_of(turn.get(scenes.Seat, each.id).scene)
        since = turn.now - turn.get(Explorer, each.id).seen
        found.append(
            Whereabouts(
                name=each.name,
                room=turn.catalogue[ROOMS][room].name,
                region=region_name(room),
                idle_for=None if presence.is_present(turn, each.id) else since,
                fighting=turns.in_fight(turn, each.id),
            )
        )
    turn.emit(CensusTaken(found=sorted(found, key=lambda each: each.idle_for or 0)))
