"""Whether a power reaches its target, and walking up to one that it does not."""

from innkeep_rules.grid import Space
from innkeep_rules.kernel import Signal, Turn, momentary
from innkeep_rules.systems import positions, stats, turns
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.systems.positions import NEAR
from innkeep_rules.systems.stats import Context
from innkeep_rules.systems.turns import economy
from innkeep_rules.vocabulary import Power, ops

from .beginning import begin
from .mapless import cannot_approach
from .planning import Plan
from .reach import closes_in
from .routes import Route, Router
from .running import Contextual
from .state import OBJECTIONS, system
from .walking import Walking

_BEYOND_SIGHT = 1000
"""A range from here on is that of a bond or a sending, which no wall stops."""


class TurnYielded(Signal):
    """A player wants their turn to end once the power that is now queued has run."""

    creature: str


def launch(turn: Turn, plan: Plan, *, end_turn: bool = False) -> None:
    """Begin a plan, once its user has walked into reach."""
    power, context = plan.power, plan.context
    walks = positions.space_of(turn, context.actor) and not _routine(turn, power, context)
    if not (walks and (route := _way_in(turn, power, context))):
        _begin(turn, plan, end_turn)
        return
    turn.queue(Walking(creature=context.actor, steps=list(route.steps)))
    turn.queue(
        Arriving(
            context=context,
            power=power,
            targets=plan.targets,
            costs=plan.costs,
            slot=plan.slot,
            free=plan.price.after is None,
            end_turn=end_turn,
        )
    )


def _begin(turn: Turn, plan: Plan, end_turn: bool) -> None:
    begin(turn, plan)
    if end_turn:
        turn.notify(TurnYielded(plan.context.actor))


class Arriving(Contextual):
    """Nothing is paid for a power whose user is stopped on the way, and their turn goes on."""

    power: Power
    targets: list[str]
    costs: dict[str, int]
    slot: str | None
    free: bool
    end_turn: bool

    def start(self, turn: Turn) -> None:
        power, context = self.power, self.context
        price = economy.NOTHING if self.free else economy.price(turn, power, context)
        able = stats.is_able(turn, context.actor) and turn.get(Creature, context.target).id
        if able and not (price.objection or _too_far(turn, power, context)):
            plan = Plan(power, context, self.targets, price, self.costs, self.slot, None)
            _begin(turn, plan, self.end_turn)


@system.plugs(OBJECTIONS, lambda _power: True)
def out_of_reach(turn: Turn, power: Power, context: Context) -> str | None:
    me, target = context.actor, context.target
    if me == target:
        return None
    if power.target == "enemy" and (charm := stats.is_blocked(turn, me, "harm", context)):
        return f"{turn.get(Creature, me).name} cannot harm them while {charm}. Choose another."
    on_a_map = positions.space_of(turn, me) and context.distance is None
    if power.on:  # It answers something that has already reached, or been seen.
        return _too_far(turn, power, context) if on_a_map and power.range > NEAR else None
    if not power.area and (cover := stats.is_blocked(turn, target, "targeting", context)):
        name = turn.get(Creature, target).name
        return f"{name} cannot be targeted because of {cover}. Choose another."
    if on_a_map:
        return None if power.area else _on_a_map(turn, power, context)
    if context.distance is not None:
        reach = power.long_range or power.range
        return f"{power.name} reaches {reach} ft. Go closer." if context.distance > reach else None
    if not closes_in(power):
        return None
    if positions.is_on_the_map(turn, target):
        return positions.off_the_map(turn, me)
    return cannot_approach(turn, context) if positions.distance(turn, me, target) > NEAR else None


def _on_a_map(turn: Turn, power: Power, context: Context) -> str | None:
    if parts := _routine(turn, power, context):
        objections = [_on_a_map(turn, part, context) for part in parts]
        return objections[0] if all(objections) else None
    objection = _too_far(turn, power, context)
    return None if objection and _way_in(turn, power, context) else objection


def _routine(turn: Turn, power: Power, context: Context) -> list[Power]:
    """The attacks of a Multiattack, which has no range of its own."""
    if not all(isinstance(op, ops.Use) for op in power.ops):
        return []
    known = stats.profile(turn, context.actor).powers
    used = (known[op.use].power for op in power.ops if isinstance(op, ops.Use) and op.use in known)
    return [part for part in used if not any(isinstance(op, ops.Use) for op in part.ops)]


def _too_far(turn: Turn, power: Power, context: Context) -> str | None:
    me, target = context.actor, context.target
    feet, reach = positions.distance(turn, me, target), power.long_range or power.range
    name = turn.get(Creature, target).name
    if me != target and feet > max(NEAR, reach):
        too_far = f"{name} is {feet} ft away, and {power.name} reaches {max(NEAR, reach)} ft."
        return f"{too_far} Go closer with /move."
    hidden = reach < _BEYOND_SIGHT and positions.cover_between(turn, me, target) == "total"
    return f"{name} has Total Cover. Get a clear line with /move." if hidden else None


def _way_in(turn: Turn, power: Power, context: Context) -> Route | None:
    """A walk into reach that risks nothing. Any other is the player's to choose."""
    me, target = context.actor, context.target
    if context.distance is not None:
        return None
    here, goal = positions.space_of(turn, me), positions.space_of(turn, target)
    if not (here and goal and closes_in(power) and _too_far(turn, power, context)) or power.on:
        return None
    budget = economy.movement_left(turn, me)
    waiting = turns.in_fight(turn, me) and economy.out_of_turn(turn, me)
    if waiting or here.feet_to(goal) > budget + max(NEAR, power.range):
        return None
    return _safe_way(turn, me, goal, max(NEAR, power.range), budget)


@momentary
def _safe_way(turn: Turn, me: str, goal: Space, reach: int, budget: int) -> Route | None:
    """Weighing its attacks, a creature asks the same a dozen times."""
    return Router(turn, me).safely_beside(goal, reach, budget)
