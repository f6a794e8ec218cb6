"""From a blow to lost Hit Points (SRD p16-18)."""

from innkeep_rules.kernel import Turn
from innkeep_rules.rulesets.d20 import edition
from innkeep_rules.systems import effects, powers, stats, turns
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.systems.stats import Change, Context, Reshaped
from innkeep_rules.vocabulary import DamageType, Moment, Op, expression, ops

from .dying import drop, hurt_while_down
from .mending import owe, settle
from .reading import health
from .state import Damaged, Part, Vitals

Sequel = tuple[DamageType | None, tuple[Op, ...]]
"""Ops that follow if any damage of a type is taken."""

_SPARING = frozenset({"nonlethal", "melee"})


def hurt(turn: Turn, parts: list[Part], context: Context, sequels: tuple[Sequel, ...] = ()) -> None:
    """Deal one blow to the context's target."""
    totals: dict[DamageType | None, int] = {}
    for part in parts:
        totals[part.type] = totals.get(part.type, 0) + part.amount
    divisor = 2 if context.halved else 1
    shares = [(kind, max(0, total) // divisor) for kind, total in totals.items()]
    tags = context.tags.union(filter(None, totals))
    turn.queue(Hurt(context=context.but(tags=tags), parts=parts, shares=shares, sequels=sequels))


class Hurt(powers.Interruptible):
    parts: list[Part]
    shares: list[tuple[DamageType | None, int]]
    """How much of each type is left, as one defence after another is met."""
    sequels: tuple[Sequel, ...] = ()
    amount: int = 0
    defences: list[Change] = []
    softened: bool = False
    survives: bool = False

    def start(self, turn: Turn) -> str | None:
        victim = self.context.target
        if "tick" not in self.context.tags or not effects.is_spared(turn, victim):
            settle(turn, victim)
        if "being_damaged" not in stats.profile(turn, victim).moments:
            return self.weigh(turn)
        powers.announce(turn, "being_damaged", victim, self.context)
        return "weigh"

    def weigh(self, turn: Turn) -> str | None:
        victim, tags = self.context.target, self.context.tags
        self._meet_defences(turn)
        vitals = turn.get(Vitals, victim)
        unanswered = ("tick" in tags or not turn.attended) and not turns.in_fight(turn, victim)
        if unanswered and effects.is_spared(turn, victim):
            # Nobody is lost to time that passed while they were away.
            bearable = min(self.amount, vitals.temp + max(0, vitals.hp - 1))
            owe(turn, victim, self.amount - bearable)
            self.amount = bearable
            if not self.amount:
                return None
        if 0 < vitals.hp <= self.amount - vitals.temp and not tags >= _SPARING:
            powers.announce(turn, "dropping", victim, self.context)
            return "land"
        return self.land(turn)

    def land(self, turn: Turn) -> str | None:
        context, victim = self.context, self.context.target
        before = turn.get(Vitals, victim)
        lost = max(0, self.amount - before.temp)
        spared = context.tags >= _SPARING and 0 < before.hp <= lost
        least = edition(turn.catalogue.ruleset).knockout_hp if spared else int(self.survives)
        hp = max(least, before.hp - lost)
        after = before.but(hp=hp, temp=max(0, before.temp - self.amount))
        turn.put(victim, after.but(stable=True) if spared and not hp else after)
        turn.emit(
            Damaged(
                creature=turn.get(Creature, victim),
                amount=self.amount,
                health=health(turn, victim),
                parts=tuple(self.parts),
                halved=context.halved or self.softened,
                times=context.times,
                defences=tuple(self.defences),
                unattended="tick" in context.tags
                and not (turn.attended or turns.in_fight(turn, victim)),
            )
        )
        if not self.amount:
            return None
        if spared:
            effects.apply(turn, "knocked-out", Context(target=victim))
        elif not before.hp:
            hurt_while_down(turn, victim, self.amount, critical=context.doubled)
        elif not hp:
            powers.announce(turn, "dropped", victim, context)  # The dead answer no moment.
            drop(turn, victim, lost - before.hp)
        if before.temp:
            turn.notify(Reshaped(creature=victim))
        return turn.then(self.follow)

    def follow(self, turn: Turn) -> None:
        context = self.context
        powers.announce(turn, "damaged", context.target, context)
        if context.actor not in ("", context.target):
            powers.announce(turn, "dealt", context.actor, context)
        for kind, steps in self.sequels:
            if taken := dict(self.shares).get(kind, 0) * context.times:
                thrown = self.parts[0].roll.kept if self.parts[0].roll else []
                matches = len(thrown) - len(set(thrown))
                values = {**context.values, "damage": taken, "matches": matches}
                after = context.but(values=values, riders=None, doubled=False, halved=False)
                powers.run(turn, steps, after)

    def facts(self, turn: Turn, moment: Moment) -> dict[str, int] | None:
        if moment == "being_damaged":
            shares = {f"{kind}_damage": amount for kind, amount in self.shares}
            left = sum(shares.values())
            return {"damage": left, **shares} if left else None
        return None if moment == "dropping" and self.survives else {"damage": self.amount}

    def amend(self, turn: Turn, op: ops.Amend, by: Context) -> None:
        self.survives |= op.amend == "survive"
        if op.amend == "halve":
            self.softened = True
            self.shares = [(kind, amount // 2) for kind, amount in self.shares]
        elif op.amend == "reduce":
            relief = expression(op.add, stats.scope(turn, by.actor, by)).roll(turn.dice).total
            self.defences.append((by.name, "bonus", -relief))
            self._reduce(max(0, relief), op.type or by.choice)

    def _reduce(self, relief: int, word: str) -> None:
        """It comes off the type that `word` names, if the blow has it, or else each in turn."""
        named = word in dict(self.shares)
        for place, (kind, amount) in enumerate(self.shares):
            if kind == word or not named:
                self.shares[place] = kind, max(0, amount - relief)
                relief = max(0, relief - amount)

    def _meet_defences(self, turn: Turn) -> None:
        """p17: adjustments, then resistance, then vulnerability, each at most once."""
        context = self.context
        guarded = stats.profile(turn, context.target).modifiers
        for place, (kind, amount) in enumerate(self.shares):
            keys = (kind or "all_damage", "all_damage")
            if not guarded.keys().isdisjoint(keys) and "unresisted" not in context.tags:
                taken = stats.read(turn, context.target, keys, context, base=amount)
                left = 0 if taken.sources("immunity") else max(0, taken.value)
                left //= 2 if taken.sources("resistance") else 1
                self.shares[place] = kind, left * (2 if taken.sources("vulnerability") else 1)
                self.defences += taken.changes
            self.amount += self.shares[place][1] * context.times
