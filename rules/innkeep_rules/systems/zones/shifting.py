"""Moving a zone, and acting from where it is."""

from math import dist

from innkeep_rules.grid import DIRECTIONS, FEET, Space, Square, name_of, straight_from
from innkeep_rules.kernel import Turn
from innkeep_rules.systems import effects, positions, powers, stats
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.systems.stats import Context
from innkeep_rules.vocabulary import Power, ops

from .extent import Live, here
from .laying import key_for, replace, tell
from .state import Laid, Zones, system


@system.plugs(powers.ZONE_MOVES, "zone")
def shift(turn: Turn, _feet: int, context: Context) -> None:
    if zone := _own(turn, context):
        anchor = positions.space_of(turn, zone.bearer)
        named = (*context.caught, *_carry(turn, zone, context.aim))
        _relay(turn, zone, zone.laid.but(anchor=anchor, aim=context.aim, named=named))


@system.plugs(powers.ZONE_MOVES, "drift")
def drift(turn: Turn, feet: int, context: Context) -> None:
    """Away from its bearer, until a wall or the map's edge stops it."""
    zone, bearer = _own(turn, context), positions.space_of(turn, context.actor)
    if not (zone and bearer and zone.laid.aim):
        return
    aim, walls = zone.laid.aim, positions.walls(turn)
    for square in _drifting(bearer, Space(*aim[0]), feet // FEET, context.choice):
        if Space(*square) not in walls.exits(Space(*aim[0]), True):
            break
        across, down = square[0] - aim[0][0], square[1] - aim[0][1]
        aim = tuple((x + across, y + down) for x, y in aim)
    if aim != zone.laid.aim:
        _relay(turn, zone, zone.laid.but(aim=aim))


@system.plugs(powers.ZONE_LIMITS, "feet")
def too_far_to_shift(turn: Turn, feet: int, context: Context) -> str | None:
    zone = _own(turn, context)
    if not (zone and zone.laid.aim) or (zone.shape and zone.shape.from_self):
        return None
    start, end = Space(*zone.laid.aim[0]), Space(*context.aim[0])
    walls, known, _ = positions.outlook_of(turn, context.actor)
    if not positions.has_square(walls.board, known, end.corner):
        return f"{name_of(end.corner)} is under the fog. Choose another square."
    if not walls.fits(end, flying=True):
        return f"There is no room on {name_of(end.corner)}. Choose another square."
    too_far = f"{zone.name} is on {name_of(start.corner)}, and moves {feet} ft. Aim nearer."
    return too_far if start.feet_to(end) > feet else None


@system.plugs(powers.ZONE_MOVES, "beside")
def come_beside(turn: Turn, _feet: int, context: Context) -> None:
    zone, target = _own(turn, context), positions.space_of(turn, context.target)
    if not zone or context.target == context.actor:
        return
    if not (target and (start := zone.middle)):
        replace(turn, zone.laid.but(named=(context.target,)))
    elif (spot := _next_to(turn, target, start)) and zone.laid.aim != (spot.corner,):
        _relay(turn, zone, zone.laid.but(aim=(spot.corner,), named=()))


@system.plugs(powers.OBJECTIONS, lambda power: power.ops and isinstance(power.ops[0], ops.Move))
def too_far_to_come(turn: Turn, power: Power, context: Context) -> str | None:
    op = power.ops[0] if context.origin.instance and power.ops else None
    if not (isinstance(op, ops.Move) and op.move == "beside"):
        return None
    zone, target = _own(turn, context), positions.space_of(turn, context.target)
    if not (zone and target and (start := zone.middle)):
        return None
    feet, name = powers.feet_of(turn, op, context), turn.get(Creature, context.target).name
    too_far = f"{name} is too far from {zone.name}: it is on {name_of(start.corner)}, and moves"
    return f"{too_far} {feet} ft. Aim nearer." if start.feet_to(target) > feet + FEET else None


@system.plugs(powers.AIM_LIMITS, "zones")
def too_far_from_it(turn: Turn, power: Power, context: Context) -> str | None:
    """A zone that is yet to be laid is taken to be where its maker stands."""
    if not (power.from_zone and context.aim):
        return None
    zone = None if power.leaves else _own(turn, context)
    middle = (zone and zone.middle) or positions.place_of(turn, context.actor)
    start = name_of(middle.corner)
    too_far = f"{power.name} reaches {power.from_zone} ft from {start}. Aim nearer."
    return too_far if middle.feet_to(Space(*context.aim[0])) > power.from_zone else None


@system.hears
def keep_up_with_the_bearer(turn: Turn, event: positions.Stepped) -> None:
    now = event.after
    if not (now and turn.get(Zones, turn.scene).laid):
        return
    for zone in here(turn, event.creature):
        laid, tether = zone.laid, zone.zone.tether
        if tether and zone.middle and now.feet_to(zone.middle) > tether:
            effects.end(turn, zone.bearer, laid.key, "broken")
        elif zone.zone.wind and (was := laid.anchor):
            aim = tuple((x + now.x - was.x, y + now.y - was.y) for x, y in laid.aim)
            replace(turn, laid.but(anchor=now, aim=aim))


def _carry(turn: Turn, zone: Live, aim: tuple[Square, ...]) -> list[str]:
    """Take along those whom its bearer has made `carried`, and return any who are on no map."""
    about = (zone.context.but(target=member) for member in zone.laid.members)
    carried = [c.target for c in about if stats.holds(turn, "target.my-carried", zone.bearer, c)]
    if not (aim and zone.laid.aim):
        return carried
    (x, y), (to_x, to_y) = zone.laid.aim[0], aim[0]
    for member in carried:
        was = positions.place_of(turn, member)
        goal = was.x + to_x - x, was.y + to_y - y
        near = goal if positions.board_here(turn).holds(goal) else aim[0]
        if square := positions.free_square(turn, member, near):
            positions.put(turn, member, square, "forced")
    return []


def _drifting(bearer: Space, start: Space, count: int, choice: str) -> list[Square]:
    """Straight away, unless a heading has been chosen that also leads away."""
    across, down = DIRECTIONS.get(choice, (0, 0))
    line = [Space(start.x + across * n, start.y + down * n) for n in range(1, count + 1)]
    leads_away = line and dist(line[-1].centre, bearer.centre) > dist(start.centre, bearer.centre)
    return [each.corner for each in line] if leads_away else straight_from(bearer, start, count)


def _next_to(turn: Turn, target: Space, start: Space) -> Space | None:
    """The nearest square that touches the target, and an empty one if there is any."""
    walls, taken = positions.walls(turn), positions.spaces(turn).values()
    around = {each for square in target.squares() for each in Space(*square).around()}
    clear = (s for s in sorted(around) if walls.fits(s, flying=True) and not walls.hides(s, target))

    def awkwardness(spot: Space) -> tuple[int, bool, float]:
        crowded = not all(map(spot.feet_to, taken))
        return spot.feet_to(start), crowded, dist(spot.centre, start.centre)

    return min(clear, key=awkwardness, default=None)


def _own(turn: Turn, context: Context) -> Live | None:
    """That of the effect which grants the power in use, or that which the power has just laid."""
    me = context.actor
    keys = (context.origin.instance, key_for(me, context.name))
    return next((zone for zone in here(turn, me) if zone.laid.key in keys), None)


def _relay(turn: Turn, zone: Live, laid: Laid) -> None:
    tell(turn, laid, zone.name, moved=bool(zone.laid.aim) or not laid.aim)
    replace(turn, laid)
