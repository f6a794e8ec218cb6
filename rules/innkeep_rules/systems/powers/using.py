"""A power that has stages: it can be countered, has several targets, or lasts."""

from innkeep_rules.dice import Roll
from innkeep_rules.kernel import Turn
from innkeep_rules.rulesets.d20 import edition
from innkeep_rules.systems import creatures, pools, scenes, stats
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.systems.stats import Context
from innkeep_rules.vocabulary import (
    Moment,
    Power,
    expression,
    number,
    ops,
)

from . import spell_limits
from .damage_dice import roll_damage
from .moments import announce, announce_to_all
from .quota import within_quota
from .running import Interruptible, run
from .state import Failure, PowerFailed, PowerFinished, PowerTookEffect


def lasts(power: Power) -> bool:
    return bool(power.level is not None or power.duration or power.concentration or power.leaves)


class Using(Interruptible):
    power: Power
    targets: list[str]
    slot: str | None = None
    failed: Failure | None = None

    def start(self, turn: Turn) -> str:
        caster = self.context.actor
        announce(turn, "casting", caster, self.context)
        seated = turn.get(scenes.Scene, turn.scene).seated
        watchers = (each for each in seated if "foe_casting" in stats.profile(turn, each).moments)
        foes = [other for other in watchers if not creatures.same_side(turn, caster, other)]
        announce_to_all(turn, "foe_casting", foes, self.context)
        return "declare"

    def declare(self, turn: Turn) -> str:
        """What a spell lets its caster do later targets as the spell does."""
        if not self.failed and "spell" in self.context.tags:
            announce_to_all(turn, "targeted", list(dict.fromkeys(self.targets)), self.context)
        return "resolve"

    def resolve(self, turn: Turn) -> str | None:
        power, context = self.power, self.context
        if self.failed:
            self._fail(turn, self.failed)
            return None
        if lasts(power):
            turn.notify(PowerTookEffect(power=power, context=context))
        for aimed in self._aims(turn):
            run(turn, power.ops, aimed)
        awaited = power.concentration or "cast" in stats.profile(turn, context.actor).moments
        return "finish" if awaited else None

    def finish(self, turn: Turn) -> None:
        if self.power.concentration:
            turn.notify(PowerFinished(power=self.power, context=self.context))
        if self.power.level is not None:
            announce(turn, "cast", self.context.actor, self.context)

    def amend(self, turn: Turn, op: ops.Amend, by: Context) -> None:
        if op.amend in ("cancel", "fizzle"):
            self.failed = self.failed or ("countered" if op.amend == "cancel" else "fizzled")
        elif op.amend == "spare":
            self.targets = [target for target in self.targets if target != by.actor]
        elif op.amend == "redirect":
            self.targets = [by.target if each == by.actor else each for each in self.targets]

    def facts(self, turn: Turn, moment: Moment) -> dict[str, int] | None:
        return None if self.failed else {"spell_level": self.context.values.get("slot", 0)}

    def _fail(self, turn: Turn, why: Failure) -> None:
        caster = turn.get(Creature, self.context.actor)
        spared = why == "countered" and edition(turn.catalogue.ruleset).countered_slot_is_kept
        if kept := self.slot if spared else None:
            pools.change(turn, caster.id, kept, 1)
            spell_limits.count(turn, caster.id, self.power, kept, undo=True)
        turn.emit(PowerFailed(actor=caster, name=self.context.name, why=why, slot_kept=bool(kept)))

    def _aims(self, turn: Turn) -> list[Context]:
        """A context for each time that the ops run."""
        context, targets = self.context, self.targets
        if self.power.quota:
            targets = within_quota(turn, self.power, context, targets)
        if self.power.volley:
            shots = number(self.power.volley, stats.scope(turn, context.actor, context))
            targets = [targets[shot % len(targets)] for shot in range(shots if targets else 0)]
        if targets in ([], [context.target]):
            return [context] * len(targets)
        if any(isinstance(op, ops.Attack) for op in self.power.ops):
            later = context.but(tags=context.tags | {"repeat"})
            return [(later if n else context).but(target=each) for n, each in enumerate(targets)]
        rolls = self._shared_damage(turn)
        return [
            context.but(target=target, rolls=rolls, times=targets.count(target))
            for target in dict.fromkeys(targets)
        ]

    def _shared_damage(self, turn: Turn) -> dict[str, Roll]:
        """p16: damage to several targets at once is rolled once."""
        scope = stats.scope(turn, self.context.actor, self.context)
        steps = [
            step
            for op in self.power.ops
            for step in ((*op.half, *op.fail) if isinstance(op, ops.Save) else (op,))
        ]
        return {
            f"{step.damage} {step.type}": roll_damage(
                turn, expression(step.damage, scope), self.context
            )
            for step in steps
            if isinstance(step, ops.Damage)
        }
