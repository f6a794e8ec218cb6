"""The `save` and `check` ops."""

from typing import Any

from innkeep_rules.kernel import Turn
from innkeep_rules.systems import creatures, powers, stats
from innkeep_rules.systems.powers import OPS
from innkeep_rules.systems.stats import Context
from innkeep_rules.vocabulary import Op, number, ops

from .contests import Opposition
from .glancing import GlancingSave, glancing_damage
from .onlookers import system
from .perils import perils
from .rolling import Kind, best_of
from .testing import Test


class SaveForHalf(Test):
    half: tuple[Op, ...]

    def conclude(self, turn: Turn, success: bool) -> None:
        evades = "evasion" in stats.profile(turn, self.creature).grants and self._evades(turn)
        if not (evades and success):
            halved = success or evades
            powers.run(turn, self.half, self.context.but(halved=True) if halved else self.context)
        super().conclude(turn, success)

    def _evades(self, turn: Turn) -> bool:
        context = self.kind.within(self.context)
        return bool(stats.read(turn, self.creature, self.kind.stats(), context).sources("evasion"))


@system.plugs(OPS, ops.Save)
def force_save(turn: Turn, op: ops.Save, context: Context) -> None:
    saver = context.target
    if context.doubled:  # A critical hit doubles the attack's dice, and not those behind a save.
        context = context.but(doubled=False, riders=None)
    if op.willing and creatures.same_side(turn, saver, context.actor):
        powers.run(turn, (*op.half, *op.fail), context)
        return
    if saver != context.actor:
        powers.announce(turn, "forcing_save", context.actor, context)
    test: dict[str, Any] = {
        "context": context,
        "creature": saver,
        "kind": best_of(turn, saver, [Kind("save", ability) for ability in op.save]),
        "dc": number(op.dc, stats.scope(turn, context.actor, context)),
        "about": perils(turn, op, context),
        "fail": op.fail,
        "success": op.success,
    }
    if op.advantage and stats.holds(turn, op.advantage, context.actor, context):
        test["ahead"] = (context.name,)
    if op.disadvantage and stats.holds(turn, op.disadvantage, context.actor, context):
        test["behind"] = (context.name,)
    if not op.half and (glancing := glancing_damage(turn, op.fail, context)):
        turn.queue(GlancingSave(glancing=glancing, **test))
    else:
        turn.queue(SaveForHalf(half=op.half, **test) if op.half else Test(**test))


@system.plugs(OPS, ops.Check)
def make_check(turn: Turn, op: ops.Check, context: Context) -> None:
    roller = context.actor if op.roller == "actor" else context.target
    among = tuple((context.ability or "int") if c == "spellcasting" else c for c in op.check)
    kind, rival = _best_check(turn, roller, among), context.other_than(roller)
    test: dict[str, Any] = {"context": context, "fail": op.fail, "success": op.success}
    if op.versus and rival != roller:
        defence = _best_check(turn, rival, op.versus)
        turn.queue(
            Opposition(creature=rival, kind=defence, challenger=roller, challenge=kind, **test)
        )
    else:
        dc = number(op.dc, stats.scope(turn, context.actor, context)) or None
        turn.queue(Test(creature=roller, kind=kind, dc=dc, **test))


def _best_check(turn: Turn, creature: str, among: tuple[str, ...]) -> Kind:
    return best_of(turn, creature, [Kind.check(what) for what in among])
