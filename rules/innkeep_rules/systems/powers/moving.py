"""/move: to a square, a creature, an area or a direction, away, or up off the ground."""

import re

from innkeep_rules.grid import DIRECTIONS, FEET, Space, Square, name_of
from innkeep_rules.kernel import Event, Refused, Turn, fold
from innkeep_rules.systems import positions, scenes, stats, turns
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.systems.positions import NEAR, Moved
from innkeep_rules.systems.turns import economy

from .mapless import move_without_a_map
from .routes import Route, Router
from .state import system
from .walking import Walking

_HEADINGS = DIRECTIONS | {
    "".join(word[0] for word in re.findall("north|south|east|west", name)): step
    for name, step in DIRECTIONS.items()
}
_HEADING = re.compile(r"([a-z ]+?)(?: (\d{1,4})(?: ?(?:ft|feet))?)?")


class Move(turns.Acting):
    to: str
    preview: bool = False


class RoutePreviewed(Event):
    journalled = False

    mover: Creature
    cue: int | None
    end: Square
    route: Route
    provokes: tuple[Creature, ...]
    others: tuple[Creature, ...]
    objection: str | None
    feet_left: int | None
    """Before it. Outside a fight there is no limit."""


@system.handles
def move(turn: Turn, intent: Move) -> None:
    mover = turns.claim(turn, intent, only_looking=intent.preview)
    turns.limit(turn, economy.out_of_turn(turn, mover.id))
    if "dead" in stats.profile(turn, mover.id).tags:
        raise Refused(f"{mover.name} is dead. /play shows what is left to do.")
    if intent.preview and not positions.board(turn):
        raise Refused("With no map, use /move to: with a creature's name, away or stand.")
    if fold(intent.to) in ("stand", "stand up", "up") and not intent.preview:
        turns.limit(turn, cannot_stand(turn, mover.id))
        stand_up(turn, mover.id)
        return
    if not economy.movement_left(turn, mover.id):
        turns.limit(turn, f"{mover.name} has no movement left. Dash, or end the turn.")
    if positions.board(turn):
        _cross_the_map(turn, mover, intent)
    else:
        move_without_a_map(turn, mover, intent.to)


def _cross_the_map(turn: Turn, mover: Creature, intent: Move) -> None:
    budget = economy.UNHURRIED if intent.override else economy.budget(turn, mover.id)
    router = Router(turn, mover.id)
    if intent.preview:
        _preview(turn, mover, router, intent, budget)
        return
    route = _route(turn, mover, router, intent.to, budget)
    if not route.steps:
        raise Refused(f"{mover.name} is there already, or can get no nearer. Name another place.")
    too_far = _too_far(turn, mover, route)
    turns.limit(turn, too_far)
    veiled = positions.unseen(turn) if mover.owner and not intent.override else ()
    watch_for = sorted(each for each in veiled if not positions.is_hiding(turn, each))
    steps = list(route.steps)
    turn.queue(Walking(creature=mover.id, steps=steps, pays=not too_far, watch_for=watch_for))


def _preview(turn: Turn, mover: Creature, router: Router, intent: Move, budget: int) -> None:
    """A square that cannot be reached is still shown, so that the arrows can go on past it."""
    square = positions.typed_square(turn, intent.to)
    try:
        route = _route(turn, mover, router, intent.to, budget)
        objection = _too_far(turn, mover, route)
    except Refused as refusal:
        route, objection = Route(), str(refusal)
    others = (each for each in scenes.in_view(turn) if each.id in router.footing.others)
    turn.emit(
        RoutePreviewed(
            mover=mover,
            cue=intent.cue,
            end=square or (route.steps[-1] if route.steps else router.start.corner),
            route=route,
            provokes=tuple(turn.get(Creature, foe) for foe in route.provokes),
            others=tuple(
                sorted(others, key=lambda c: router.start.feet_to(router.footing.others[c.id]))
            ),
            objection=objection,
            feet_left=budget if turns.in_fight(turn, mover.id) else None,
        )
    )


def _too_far(turn: Turn, mover: Creature, route: Route) -> str | None:
    if route.feet <= (left := economy.budget(turn, mover.id)):
        return None
    advice = "Dash, or go" if turns.in_fight(turn, mover.id) else "Go"
    return f"That takes {route.feet} ft, and {mover.name} has {left}. {advice} part of the way."


def _route(turn: Turn, mover: Creature, router: Router, typed: str, budget: int) -> Route:
    stride = min(budget, economy.movement_left(turn, mover.id) or budget)
    if not typed:
        return Route()
    words = "" if positions.is_a_name(turn, typed) else fold(typed)
    if words == "away":
        return router.away_from_enemies(stride)
    match = _HEADING.fullmatch(words)
    if match and (heading := _HEADINGS.get(match[1].replace(" ", ""))):
        return router.along(heading, min(budget, max(FEET, int(match[2] or stride))))
    if square := positions.typed_square(turn, typed):
        return _to_square(turn, mover, router, square, budget)
    return router.towards(positions.place_of(turn, scenes.find(turn, typed).id), NEAR, budget)


def _to_square(turn: Turn, mover: Creature, router: Router, square: Square, budget: int) -> Route:
    name = name_of(square)
    if not router.footing.knows(square):
        raise Refused(f"{name} is under the fog. Go where {mover.name} can see it first.")
    if not router.footing.can_stop(Space(*square)):
        raise Refused(f"Someone is on {name}. Name them to go beside them.")
    if not router.footing.can_stop(router.footing.space_at(square)):
        raise Refused(
            f"There is no room for {mover.name} with its top left square on {name}. Name another."
        )
    if (route := router.onto(square, budget)) is None:
        raise Refused(
            f"{mover.name} finds no way to {name}. "
            "Name a square on the way there, or /interact with a door."
        )
    return route


def cannot_stand(turn: Turn, creature: str) -> str | None:
    name, speed = turn.get(Creature, creature).name, economy.speed_of(turn, creature)
    if "prone" not in stats.profile(turn, creature).tags:
        return f"{name} is not prone. Name a place to go to."
    if blocker := stats.is_blocked(turn, creature, "standing"):
        return f"{name} cannot stand up because of {blocker}."
    if speed <= 0 or economy.movement_left(turn, creature) < speed // 2:
        return f"Standing up takes half of {name}'s Speed, and they do not have it. Try next turn."
    return None


def stand_up(turn: Turn, creature: str) -> None:
    economy.walk(turn, creature, economy.speed_of(turn, creature) // 2)
    turn.emit(Moved(creature=turn.get(Creature, creature), how="stand"))
