"""The `dispel` op (SRD p124)."""

from innkeep_rules.kernel import Turn
from innkeep_rules.systems import checks, effects, stats
from innkeep_rules.systems.powers import OPS
from innkeep_rules.systems.stats import Context
from innkeep_rules.vocabulary import number, ops

from .spellbook import system


class Unravelling(checks.Test):
    instances: list[str]

    def conclude(self, turn: Turn, success: bool) -> None:
        if success:
            _end(turn, self.context.target, self.instances)


@system.plugs(OPS, ops.Dispel)
def dispel(turn: Turn, op: ops.Dispel, context: Context) -> None:
    surely = number(op.dispel, stats.scope(turn, context.actor, context))
    castings: dict[tuple[int, str], list[str]] = {}
    for instance in effects.instances_of(turn, context.target):
        origin = instance.origin
        if origin.level is not None and not instance.included:
            # What hangs on one concentration is one spell, and so one check.
            casting = origin.parent[0] if origin.parent else instance.id
            castings.setdefault((origin.level, casting), []).append(instance.id)
    for (level, _), instances in castings.items():
        if level <= surely:
            _end(turn, context.target, instances)
        else:
            turn.queue(
                Unravelling(
                    context=context,
                    creature=context.actor,
                    kind=checks.Kind("check", context.ability),
                    dc=10 + level,
                    instances=instances,
                )
            )


def _end(turn: Turn, bearer: str, instances: list[str]) -> None:
    for instance in instances:
        effects.end(turn, bearer, instance, "removed")
