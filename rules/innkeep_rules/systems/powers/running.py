"""The frame that works through a list of ops."""

from dataclasses import dataclass
from itertools import takewhile
from typing import NamedTuple

from innkeep_rules.kernel import Frame, Turn
from innkeep_rules.systems import stats
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.systems.stats import Context
from innkeep_rules.vocabulary import Moment, Op, ops

from .state import OPS

_ON_THE_LIVING = frozenset({ops.Attack, ops.Save, ops.Damage, ops.Apply, ops.Move})


class Blow(NamedTuple):
    """Damage ops that land together, and so force one concentration save between them."""

    parts: list[ops.Damage]


@dataclass(kw_only=True)
class Contextual(Frame):
    context: Context


@dataclass(kw_only=True)
class Interruptible(Contextual):
    """A frame that triggers can change while it waits for them."""

    def amend(self, turn: Turn, op: ops.Amend, by: Context) -> None:
        """An amendment that means nothing to this frame does nothing."""

    def facts(self, turn: Turn, moment: Moment) -> dict[str, int] | None:
        """What a trigger's formulas can know as things now stand, or None if the moment is over."""
        return {}


@dataclass(kw_only=True)
class Run(Contextual):
    ops: tuple[Op, ...]

    def start(self, turn: Turn) -> str | None:
        context, op = self.context, self.ops[0]
        me = context.actor

        group = [op]
        if isinstance(op, ops.Damage):
            group = list(takewhile(lambda o: isinstance(o, ops.Damage) and o.to == op.to, self.ops))
            self.context = context.but(riders=None) if context.riders is not None else context
        self.ops = self.ops[len(group) :]

        live = [each for each in group if stats.holds(turn, each.when, me, context)]
        if op.to != "target":
            context = context.but(target=(op.to == "source" and context.origin.source) or me)
        if live and _can_reach(turn, op, context):
            parts = [each for each in live if isinstance(each, ops.Damage)]
            action = Blow(parts) if parts else op
            turn.registry[OPS][type(action)](turn, action, context)
        return "start" if self.ops else None


def run(turn: Turn, steps: tuple[Op, ...], context: Context) -> None:
    if steps:
        turn.queue(Run(ops=steps, context=context))


def _can_reach(turn: Turn, op: Op, context: Context) -> bool:
    """Whether the target is still there, and alive if the op needs it to be."""
    if not turn.get(Creature, context.target).id:
        return False
    return not (type(op) in _ON_THE_LIVING and "dead" in stats.profile(turn, context.target).tags)
