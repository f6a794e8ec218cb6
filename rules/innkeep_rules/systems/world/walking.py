"""A character's way from room to room."""

from collections.abc import Callable, Container, Mapping
from dataclasses import dataclass
from itertools import pairwise

from innkeep_rules.kernel import Frame, Refused, Socket, Turn
from innkeep_rules.systems import effects, fights, scenes, stats, turns, vitals
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.systems.turns import economy

from . import aggro, populace, presence, seeing
from .geography import exits_of, gateways, reached_from, rooms_in_play
from .schema import ROOMS, system
from .state import Arrived, Aside, Denizen, Known, Stance, Wayfarer

MOST_STEPS = 12
"""In one journey, since every room on the way is loaded and seen."""
_MOST_DETOURS = 8

BARRIERS = Socket[str, Callable[[Turn, str, str, str], str | None]]()
"""Why a character cannot go from one room to the next, if it cannot."""


class Halted(Aside):
    """A journey has stopped short."""

    danger: bool


def arrive(turn: Turn, me: str, room: str) -> None:
    """By whatever means. It leaves any fight, and the scene goes with it."""
    if scenes.in_world(turn, me):
        turn.enter(turn.get(scenes.Seat, me).scene)
        stand_down(turn, me)
    turn.enter(scenes.room_key(room))
    seeing.catch_up(turn)
    populace.cross(turn, me, room)
    was, known = turn.get(Wayfarer, me), turn.get(Known, me).rooms
    home = room if turn.catalogue[ROOMS][room].home else was.home
    turn.put(me, Wayfarer(room=room, came_from=was.room, home=home))
    if room not in known:
        turn.put(me, Known(rooms=(*known, room)))
    turn.notify(Arrived(me))
    seeing.set_pulse(turn)


def stand_down(turn: Turn, me: str) -> None:
    """A character leaves the scene's fight, with its summons."""
    turn.put(me, Stance.blank)
    for fighter in turn.get(fights.Fight, turn.scene).order:
        if me in (fighter.id, turn.get(Creature, fighter.id).summoner):
            fights.discharge(turn, fighter.id)
        elif me in (victim := turn.get(Denizen, fighter.id)).wronged_by:
            others = tuple(each for each in victim.wronged_by if each != me)
            turn.put(fighter.id, victim.but(wronged_by=others))  # To come back is a new assault.
    if stats.is_able(turn, me):
        effects.remove(turn, me, "prone", silently=True)


@system.hears
def forget_the_plan(turn: Turn, event: scenes.Unseated) -> None:
    """A blow that was queued must not fall when its character is next in the room."""
    if turn.get(Stance, event.creature) != Stance.blank:
        turn.put(event.creature, Stance.blank)


def home_of(turn: Turn, me: str) -> str:
    """Failing any other, the room that it is in."""
    was = turn.get(Wayfarer, me)
    if was.home in rooms_in_play(turn.catalogue):
        return was.home
    ways_in = gateways(turn.catalogue)
    near = _ways(turn, me) if was.room in rooms_in_play(turn.catalogue) else {}
    return next((room for room in near if room in ways_in), next(iter(ways_in), was.room))


def obstacle(turn: Turn, me: str, room: str, to: str) -> str | None:
    if not (stats.is_able(turn, me) and economy.speed_of(turn, me)):
        return f"{turn.get(Creature, me).name} cannot move."
    return _barrier(turn, me, room, to)


def destinations(turn: Turn, me: str) -> list[str]:
    """The rooms that it knows a way to, nearest first, and the way in to each other land."""
    near = _ways(turn, me)
    return [*list(near)[1:], *(room for room in gateways(turn.catalogue) if room not in near)]


def set_off(turn: Turn, me: str, goal: str, *, any_way: bool = False) -> None:
    """With `any_way` it goes round what is closed, if it knows how."""
    room, name = scenes.room_of(turn.scene), turn.get(Creature, me).name
    if turns.in_fight(turn, me):
        raise Refused(f"{name} is in a fight. Flee is the way out.")
    if goal in exits_of(turn.catalogue, room).values():
        route = [goal]
    elif goal in destinations(turn, me):
        route = _route(_ways(turn, me), goal) or [goal]
    else:
        raise Refused(
            f"{name} is there already." if goal == room else f"{name} knows no way there."
        )
    if any_way:
        route = _detour(turn, me, route) or route
    if reason := obstacle(turn, me, room, route[0]):
        raise Refused(reason)
    turn.queue(Journey(creature=me, route=route))


@dataclass(kw_only=True)
class Journey(Frame):
    """Each room's triggers run before the next step."""

    creature: str
    route: list[str]
    steps: int = 0

    def start(self, turn: Turn) -> str | None:
        arrive(turn, self.creature, self.route[self.steps])
        self.steps += 1
        return "look_ahead" if self.steps < len(self.route) else None

    def look_ahead(self, turn: Turn) -> str | None:
        me = self.creature
        danger = vitals.is_out(turn, me) or aggro.is_threatened(turn, me)
        blocked = obstacle(turn, me, *self.route[self.steps - 1 : self.steps + 1])
        if not (danger or blocked or self.steps >= MOST_STEPS):
            return "start"
        turn.emit(Halted(creature=turn.get(Creature, me), danger=danger))
        return None


def leave_the_world(turn: Turn, me: str) -> None:
    turn.enter(turn.get(scenes.Seat, me).scene)
    presence.set_listed(turn, me, listed=True)
    stand_down(turn, me)
    scenes.unseat(turn, me)


def _barrier(turn: Turn, me: str, room: str, to: str) -> str | None:
    reasons = (barrier(turn, me, room, to) for barrier in turn.registry[BARRIERS].values())
    return next(filter(None, reasons), None)


def _detour(turn: Turn, me: str, route: list[str]) -> list[str]:
    """The shortest way to its end that is open for one journey's steps. Empty if there is none."""
    closed: set[tuple[str, str]] = set()
    while route and len(closed) < _MOST_DETOURS:
        steps = pairwise([scenes.room_of(turn.scene), *route[:MOST_STEPS]])
        if not (shut := next((step for step in steps if _barrier(turn, me, *step)), None)):
            return route
        closed.add(shut)
        route = _route(_ways(turn, me, closed), route[-1])
    return []


def _route(ways: Mapping[str, str], goal: str) -> list[str]:
    route: list[str] = []
    while ways.get(goal):
        route.insert(0, goal)
        goal = ways[goal]
    return route


def _ways(turn: Turn, me: str, closed: Container[tuple[str, str]] = ()) -> dict[str, str]:
    known = set(turn.get(Known, me).rooms)

    def next_to(room: str) -> list[str]:
        exits = exits_of(turn.catalogue, room).values()
        return [other for other in exits if other in known and (room, other) not in closed]

    return reached_from(turn.get(Wayfarer, me).room, next_to)
