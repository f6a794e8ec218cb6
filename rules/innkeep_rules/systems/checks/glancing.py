"""Half damage from a power that misses or is saved against, as Potent Cantrip gives."""

from innkeep_rules.kernel import Turn
from innkeep_rules.systems import powers, stats
from innkeep_rules.systems.stats import Context
from innkeep_rules.vocabulary import Op, ops

from .perils import followed
from .testing import Test


def glancing_damage(turn: Turn, steps: tuple[Op, ...], context: Context) -> tuple[Op, ...]:
    """The damage among these ops, without all that would come with it."""
    me = context.actor
    if not me or "glancing" not in stats.profile(turn, me).modifiers:
        return ()
    if not stats.read(turn, me, ("glancing",), context).sources("allowed"):
        return ()
    return tuple(op.but(then=()) for op in followed(steps, context) if isinstance(op, ops.Damage))


class GlancingSave(Test):
    glancing: tuple[Op, ...]

    def conclude(self, turn: Turn, success: bool) -> None:
        if success:
            powers.run(turn, self.glancing, self.context.but(halved=True))
        super().conclude(turn, success)
