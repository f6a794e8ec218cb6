"""The frame that works through a list of ops."""

from innkeep_rules.kernel import Bundle, Frame, Turn
from innkeep_rules.systems import stats
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.systems.stats import Context
from innkeep_rules.vocabulary import Moment, Op, ops

from .state import OPS

_ON_THE_LIVING = frozenset({ops.Attack, ops.Save, ops.Damage, ops.Apply, ops.Move})


class Blow(Bundle):
    """Damage ops that land together, and so force one concentration save between them."""

    parts: list[ops.Damage]


class Contextual(Frame):
    context: Context


class Interruptible(Contextual):
    """A frame that triggers can change while it waits for them."""

    def amend(self, turn: Turn, op: ops.Amend, by: Context) -> None:
        """An amendment that means nothing to this frame does nothing."""

    def facts(self, turn: Turn, moment: Moment) -> dict[str, int] | None:
        """What a trigger's formulas can know as things now stand, or None if the moment is over."""
        return {}

    def number_to_meet(self, turn: Turn) -> int | None:
        """The DC or Armor Class that its roll must meet, if the caller may know it."""
        return None


class Run(Contextual):
    ops: tuple[Op, ...]

    def start(self, turn: Turn) -> str | None:
        context, op = self.context, self.ops[0]
        action: Op | Blow | None = op
        if type(op) is ops.Damage:
            action = self._take_a_blow(turn)
        else:
            self.ops = self.ops[1:]
            if op.when and not stats.holds(turn, op.when, context.actor, context):
                action = None
        if op.to != "target":
            source = op.to == "source" and context.origin.source
            context = context.but(target=source or context.actor)
        if action and _can_reach(turn, op, context):
            turn.registry[OPS][type(action)](turn, action, context)
        return "start" if self.ops else None

    def _take_a_blow(self, turn: Turn) -> Blow | None:
        """Of the leading damage ops. A hit's riders go with its first blow alone."""
        context, to, parts = self.context, self.ops[0].to, []
        while self.ops and type(op := self.ops[0]) is ops.Damage and op.to == to:
            self.ops = self.ops[1:]
            if not op.when or stats.holds(turn, op.when, context.actor, context):
                parts.append(op)
        if self.ops and context.riders is not None:
            self.context = context.but(riders=None)
        return Blow(parts) if parts else None


def run(turn: Turn, steps: tuple[Op, ...], context: Context) -> None:
    if steps:
        turn.queue(Run(ops=steps, context=context))


def _can_reach(turn: Turn, op: Op, context: Context) -> bool:
    """Whether the target is still there, and alive if the op needs it to be."""
    if not turn.get(Creature, context.target).id:
        return False
    return not (type(op) in _ON_THE_LIVING and "dead" in stats.profile(turn, context.target).tags)
