"""From damage dice to lost Hit Points (SRD p16-18)."""

from dataclasses import dataclass

from innkeep_rules.dice import Expression, parse
from innkeep_rules.kernel import Turn
from innkeep_rules.systems import effects, powers, stats, turns
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.systems.powers import OPS, Blow
from innkeep_rules.systems.stats import Change, Context, Reshaped
from innkeep_rules.vocabulary import DamageType, Moment, expression, ops

from .dying import drop, hurt_while_down
from .health import health
from .state import Damaged, Part, Vitals, system

_SPARING = frozenset({"nonlethal", "melee"})


@system.plugs(OPS, Blow)
def strike(turn: Turn, blow: Blow, context: Context) -> None:
    scope = stats.scope(turn, context.actor, context)
    parts = []
    for op in blow.parts:
        kind = op.type or context.damage_type
        if shared := context.rolls.get(f"{op.damage} {op.type}"):
            parts.append(Part(source=context.name, roll=shared, amount=shared.total, type=kind))
        else:
            dice = expression(op.damage, scope)
            parts.append(rolled(turn, dice, kind, context.name, doubled=context.doubled))
    if context.riders is not None:
        bonuses = stats.read(turn, context.actor, ("damage",), context).changes
        extras = [(name, str(n), None) for name, how, n in bonuses if how in ("bonus", "dice")]
        for source, extra, own_kind in (*extras, *context.riders):
            kind = own_kind or parts[0].type
            parts.append(rolled(turn, parse(extra), kind, source, doubled=context.doubled))
    hurt(turn, parts, context)
    for op in blow.parts:
        if op.then:
            _follow_up(turn, op, parts, context)


def _follow_up(turn: Turn, op: ops.Damage, parts: list[Part], context: Context) -> None:
    kind = op.type or context.damage_type
    dealt = sum(part.amount for part in parts if part.type == kind)
    taken = _after_defences(turn, max(0, dealt) >> context.halved, kind, context)[0] * context.times
    if taken:
        values = {**context.values, "damage": taken}
        after = context.but(values=values, riders=None, doubled=False, halved=False)
        powers.run(turn, op.then, after)


def hurt(turn: Turn, parts: list[Part], context: Context) -> None:
    """Deal one blow to the context's target."""
    by_type: dict[DamageType | None, int] = {}
    for part in parts:
        by_type[part.type] = by_type.get(part.type, 0) + part.amount
    amount = 0
    defences: list[Change] = []
    for kind, total in by_type.items():
        taken, changes = _after_defences(turn, max(0, total) >> context.halved, kind, context)
        amount += taken * context.times
        defences += changes
    tags = context.tags.union([kind for kind in by_type if kind])
    turn.queue(Hurt(context=context.but(tags=tags), parts=parts, amount=amount, defences=defences))


@dataclass(kw_only=True)
class Hurt(powers.Interruptible):
    parts: list[Part]
    amount: int
    defences: list[Change]
    survives: bool = False

    def start(self, turn: Turn) -> str | None:
        victim, tags = self.context.target, self.context.tags
        vitals = turn.get(Vitals, victim)
        if ("tick" in tags or not turn.attended) and not turns.in_fight(turn, victim):
            # Nobody is lost to time that passed while they were away.
            self.amount = min(self.amount, vitals.temp + max(0, vitals.hp - 1))
            if not self.amount:
                return None
        if 0 < vitals.hp <= self.amount - vitals.temp and not tags >= _SPARING:
            powers.announce(turn, "dropping", [victim], self.context)
            return "land"
        return self.land(turn)

    def land(self, turn: Turn) -> str | None:
        context, victim = self.context, self.context.target
        before = turn.get(Vitals, victim)
        lost = max(0, self.amount - before.temp)
        spared = context.tags >= _SPARING and 0 < before.hp <= lost
        hp = max(int(self.survives or spared), before.hp - lost)
        turn.put(victim, before.but(hp=hp, temp=max(0, before.temp - self.amount)))
        turn.emit(
            Damaged(
                creature=turn.get(Creature, victim),
                amount=self.amount,
                health=health(turn, victim),
                parts=self.parts,
                halved=context.halved,
                times=context.times,
                defences=self.defences,
                unattended="tick" in context.tags and not turn.attended,
            )
        )
        if not self.amount:
            return None
        if spared:
            effects.apply(turn, "knocked-out", Context(target=victim))
        elif not before.hp:
            hurt_while_down(turn, victim, self.amount, critical=context.doubled)
        elif not hp:
            powers.announce(turn, "dropped", [victim], context)  # The dead answer no moment.
            drop(turn, victim, lost - before.hp)
        if before.temp:
            turn.notify(Reshaped(creature=victim))
        return "follow"

    def follow(self, turn: Turn) -> None:
        context = self.context
        powers.announce(turn, "damaged", [context.target], context)
        if context.actor not in ("", context.target):
            powers.announce(turn, "dealt", [context.actor], context)

    def facts(self, turn: Turn, moment: Moment) -> dict[str, int] | None:
        return None if moment == "dropping" and self.survives else {"damage": self.amount}

    def amend(self, turn: Turn, op: ops.Amend, by: Context) -> None:
        self.survives |= op.amend == "survive"


def rolled(
    turn: Turn, amount: Expression, kind: DamageType | None, source: str = "", *, doubled: bool
) -> Part:
    if amount.constant is not None:
        return Part(source=source, amount=amount.constant, type=kind)
    roll = (amount.doubled() if doubled else amount).roll(turn.dice)
    return Part(source=source, roll=roll, amount=roll.total, type=kind)


def _after_defences(
    turn: Turn, amount: int, kind: DamageType | None, context: Context
) -> tuple[int, tuple[Change, ...]]:
    """p17: adjustments, then resistance, then vulnerability, each at most once."""
    keys = (kind or "all_damage", "all_damage")
    if stats.profile(turn, context.target).modifiers.keys().isdisjoint(keys):
        return amount, ()
    taken = stats.read(turn, context.target, keys, context, base=amount)
    amount = 0 if taken.sources("immunity") else max(0, taken.value)
    amount //= 2 if taken.sources("resistance") else 1
    return amount * (2 if taken.sources("vulnerability") else 1), taken.changes
