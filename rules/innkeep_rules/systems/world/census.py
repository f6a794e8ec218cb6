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
    present: bool
    since: int | None
    """Seconds since its last tap, if it has made one."""
    fighting: bool


class CensusTaken(Event):
    journalled = False

    found: tuple[Whereabouts, ...]


@system.handles
def take_census(turn: Turn, _intent: TakeCensus) -> None:
    found = []
    for each in presence.visitors(turn):
        room = scenes.room_of(turn.get(scenes.Seat, each.id).scene)
        seen = turn.get(Explorer, each.id).seen
        found.append(
            Whereabouts(
                name=each.name,
                room=turn.catalogue[ROOMS][room].name,
                region=region_name(room),
                present=presence.is_present(turn, each.id),
                since=turn.now - seen if seen else None,
                fighting=turns.in_fight(turn, each.id),
            )
        )
    turn.emit(
        CensusTaken(found=sorted(found, key=lambda each: (not each.present, each.since or 0)))
    )
