"""Moving with no map: closing in, backing off and standing up."""

from dataclasses import dataclass

from innkeep_rules.kernel import Refused, Turn, fold
from innkeep_rules.systems import positions, scenes, stats, turns
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.systems.positions import APART, Moved
from innkeep_rules.systems.stats import Context
from innkeep_rules.systems.turns import economy
from innkeep_rules.vocabulary import Power, ops

from .moments import announce
from .ranking import is_melee
from .running import Contextual
from .state import OBJECTIONS, OPS, system


class Move(turns.Acting):
    to: str
    """`away`, `stand`, or a creature to close with."""


@system.handles
def move(turn: Turn, intent: Move) -> None:
    mover = turns.claim(turn, intent)
    turns.limit(turn, economy.out_of_turn(turn, mover.id))
    if "dead" in stats.profile(turn, mover.id).tags:
        raise Refused(f"{mover.name} is dead.")
    if fold(intent.to) in ("stand", "stand up", "up"):
        turns.limit(turn, cannot_stand(turn, mover.id))
        stand_up(turn, mover.id)
        return
    if not economy.movement_left(turn, mover.id):
        turns.limit(turn, f"{mover.name} has no movement left.")
    if fold(intent.to) == "away":
        if not positions.neighbours(turn, mover.id):
            raise Refused(f"{mover.name} is not next to anyone.")
        turn.queue(Withdrawing(context=Context(actor=mover.id, name="Withdrawal")))
    else:
        other = scenes.find(turn, intent.to)
        if positions.distance(turn, mover.id, other.id) <= positions.NEAR:
            raise Refused(f"{mover.name} is already next to {other.name}.")
        turns.limit(turn, _cannot_approach(turn, Context(actor=mover.id, target=other.id)))
        positions.engage(turn, mover.id, other.id)
        turn.emit(Moved(creature=mover, how="approach", other=other))
    economy.walk(turn, mover.id, APART)


def cannot_stand(turn: Turn, creature: str) -> str | None:
    name, speed = turn.get(Creature, creature).name, _speed(turn, creature)
    if "prone" not in stats.profile(turn, creature).tags:
        return f"{name} is not prone."
    if speed <= 0 or economy.movement_left(turn, creature) < speed // 2:
        return f"Standing up takes half of {name}'s Speed, and they do not have it."
    return None


def stand_up(turn: Turn, creature: str) -> None:
    economy.walk(turn, creature, _speed(turn, creature) // 2)
    turn.emit(Moved(creature=turn.get(Creature, creature), how="stand"))


@dataclass(kw_only=True)
class Withdrawing(Contextual):
    """p15: opportunity attacks come just before the mover leaves."""

    def start(self, turn: Turn) -> str:
        mover = self.context.actor
        if not stats.is_blocked(turn, mover, "provoking"):
            announce(turn, "foe_leaving", positions.near_enemies(turn, mover), self.context)
        return "leave"

    def leave(self, turn: Turn) -> None:
        mover = self.context.actor
        if _speed(turn, mover) > 0 and "dead" not in stats.profile(turn, mover).tags:
            turn.emit(Moved(creature=turn.get(Creature, mover), how="withdraw"))
            positions.withdraw(turn, mover)


@system.plugs(OPS, ops.Move)
def displace(turn: Turn, op: ops.Move, context: Context) -> None:
    moved = context.actor if op.move == "approach" else context.target
    other = turn.get(Creature, context.target) if op.move == "approach" else None
    feet = _speed(turn, moved) if op.move == "dash" else op.feet
    turn.emit(Moved(creature=turn.get(Creature, moved), how=op.move, other=other, feet=feet))
    if op.move == "dash":
        economy.walk(turn, moved, dashes=1)
    elif op.move == "approach":
        positions.engage(turn, moved, context.target)
    else:
        positions.withdraw(turn, moved)


@system.plugs(OBJECTIONS, "reach")
def out_of_reach(turn: Turn, power: Power, context: Context) -> str | None:
    me, target = context.actor, context.target
    if me == target:
        return None
    if power.target == "enemy" and (charm := stats.is_blocked(turn, me, "harm", context)):
        return f"{turn.get(Creature, me).name} cannot harm them while {charm}."
    if power.on:  # It answers something that has already reached, or been seen.
        return None
    if not power.area and (cover := stats.is_blocked(turn, target, "targeting", context)):
        return f"{turn.get(Creature, target).name} cannot be targeted because of {cover}."
    if context.distance is not None:
        reach = power.long_range or power.range
        return f"{power.name} reaches {reach} ft." if context.distance > reach else None
    if positions.distance(turn, me, target) <= positions.NEAR:
        return None
    closes = (power.range <= positions.NEAR and not power.area) or is_melee(power)
    return _cannot_approach(turn, context) if closes else None


def _cannot_approach(turn: Turn, context: Context) -> str | None:
    me, name = context.actor, turn.get(Creature, context.target).name
    if fear := stats.is_blocked(turn, me, "approach", context):
        return f"{turn.get(Creature, me).name} cannot go closer to {name} while {fear}."
    return None if _speed(turn, me) > 0 else f"{name} is out of reach, with a Speed of 0."


def _speed(turn: Turn, creature: str) -> int:
    return max(0, stats.read(turn, creature, ("speed",)).value)
