"""A character's way from room to room."""

from innkeep_rules.kernel import Frame, Refused, Turn
from innkeep_rules.systems import effects, fights, scenes, stats, turns, vitals
from innkeep_rules.systems.creatures import Creature

from . import aggro, populace, presence, routes, seeing
from .geography import exits_of
from .schema import ROOMS, system
from .state import Arrived, Aside, Denizen, Known, Stance, Wayfarer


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
    seeing.set_pulse(turn, me)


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


def set_off(turn: Turn, me: str, goal: str, *, any_way: bool = False) -> None:
    """With `any_way` it goes round what is closed, if it knows how."""
    room, name = scenes.room_of(turn.scene), turn.get(Creature, me).name
    if turns.in_fight(turn, me):
        raise Refused(f"{name} is in a fight. Flee is the way out.")
    if goal in exits_of(turn.catalogue, room).values():
        route = [goal]
    elif goal in routes.destinations(turn, me):
        route = routes.shortest(turn, me, goal) or [goal]
    elif goal == room:
        raise Refused(f"{name} is there already. Look shows the ways on.")
    else:
        raise Refused(f"{name} knows no way there. Travel lists the places in reach.")
    if any_way:
        route = routes.detour(turn, me, route) or route
    if reason := routes.obstacle(turn, me, room, route[0]):
        raise Refused(reason)
    turn.queue(Journey(creature=me, route=route))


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
        blocked = routes.obstacle(turn, me, *self.route[self.steps - 1 : self.steps + 1])
        if not (danger or blocked or self.steps >= routes.MOST_STEPS):
            return "start"
        turn.emit(Halted(creature=turn.get(Creature, me), danger=danger))
        return None


def leave_the_world(turn: Turn, me: str) -> None:
    turn.enter(turn.get(scenes.Seat, me).scene)
    presence.set_listed(turn, me, listed=True)
    stand_down(turn, me)
    scenes.unseat(turn, me)
