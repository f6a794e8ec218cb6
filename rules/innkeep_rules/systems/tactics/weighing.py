"""What some ops are likely to be worth against one creature, in Hit Points. No dice are spent."""

import re
from collections.abc import Iterable

from innkeep_rules.kernel import Turn, slug
from innkeep_rules.systems import checks, creatures, effects, fights, positions, powers, stats
from innkeep_rules.systems.stats import Context
from innkeep_rules.vocabulary import Effect, Op, Power, expression, number, ops, parts_of

_HINDRANCE = {
    "incapacitated": 1.5, "restrained": 0.6, "blinded": 0.6, "charmed": 0.4, "frightened": 0.4,
    "poisoned": 0.4, "prone": 0.2, "grappled": 0.1,
}  # fmt: skip
"""How many turns' worth of its blows a condition takes from a creature."""
_DEFENCES = {"immunity": 0, "resistance": 0.5, "vulnerability": 2}
_RAISING = 25
"""What getting an ally back on its feet is worth, beside the Hit Points."""
_FINISHING = 60
"""What it is worth to keep a fallen enemy from getting up."""
_A_SUMMON = 15
_HAMPERED = 0.6
"""What is left of a shot that is taken with an enemy at one's elbow."""
_DEEPEST = 3
_AT_REST = Context()
_DICE = re.compile(r"(?<![a-z])d\d")
_TELLING = (ops.Damage, ops.Heal, ops.Spawn, ops.Use, ops.Save)


def may_matter(power: Power) -> bool:
    """What is used at any time stands for something that the table must call, such as a hazard."""
    if power.on or power.forms or power.takes or "any-time" in power.tags:
        return False
    return any(isinstance(part, _TELLING) for part in parts_of((power.ops, power.leaves)))


def heals(power: Power) -> bool:
    mends = (part for part in parts_of(power.ops) if isinstance(part, ops.Heal))
    return power.target == "ally" and any(not op.temporary for op in mends)


def foes_in_play(turn: Turn, me: str) -> list[str]:
    """Not those who are sealed away, as by Banishment."""
    return [foe for foe in fights.foes_of(turn, me) if not stats.is_blocked(turn, foe, "targeting")]


class Scales:
    """Harm to an enemy and good to an ally count for, and the reverse against."""

    def __init__(self, turn: Turn, context: Context, depth: int = 0) -> None:
        self._turn, self._context, self._depth = turn, context, depth
        self._me, self._target = context.actor, context.target
        self._scope = stats.scope(turn, self._me, context)
        self._known = stats.profile(turn, self._target)
        self._sign = -1 if creatures.same_side(turn, self._me, self._target) else 1

    def of_power(self, power: Power) -> float:
        zone = power.leaves and power.leaves.zone
        lasting = sum(self.of(trigger.ops) for trigger in zone.triggers) if zone else 0
        spared = zone and zone.affects == "enemies" and self._sign < 0
        return self.of(power.ops) + (0 if spared else 1.5 * lasting)

    def of(self, steps: Iterable[Op]) -> float:
        total = 0.0
        for op in steps:
            if op.to == "target" and (op.when is None or self._holds(op.when)):
                total += self._of_one(op)
        return total

    def _of_one(self, op: Op) -> float:
        match op:
            case ops.Damage():
                return self._sign * self._damage(op)
            case ops.Heal():
                return -self._sign * self._healing(op)
            case ops.Attack():
                return self._hit_chance(op) * self.of(op.hit)
            case ops.Save():
                fails = self._fail_chance(op)
                halved = self.of(op.half) * (1 + fails) / 2
                return halved + fails * self.of(op.fail) + (1 - fails) * self.of(op.success)
            case ops.If():
                return self.of(op.then if self._holds(op.condition) else op.otherwise)
            case ops.Choose():
                return self.of(op.choose.get(self._context.choice, ()))
            case ops.Apply():
                return self._sign * self._hindrance(op.apply) * self._threat()
            case ops.Use():
                return op.times * self._another(op.use)
            case ops.Spawn():
                return _A_SUMMON
            case _:
                return 0

    def _holds(self, condition: str | None) -> bool:
        rolls = condition and _DICE.search(condition)
        return not rolls and stats.holds(self._turn, condition, self._me, self._context)

    def _damage(self, op: ops.Damage) -> float:
        amount = max(0.1, expression(op.damage, self._scope).average)
        kind = op.type or self._context.damage_type
        if "down" in self._known.tags and self._sign > 0:
            return _FINISHING * self._answers(kind)
        if kind:
            reading = stats.read(self._turn, self._target, (kind, "all_damage"), self._context)
            for defence, factor in _DEFENCES.items() if reading.changes else ():
                amount *= factor if reading.sources(defence) else 1
        return amount

    def _answers(self, kind: str | None) -> bool:
        """Whether damage of this type sets something off in the target, as fire does in a troll."""
        triggers = (each for trait in self._known.traits for each in trait.effect.triggers)
        return any("damaged" in each.on and kind in (each.when or "").split() for each in triggers)

    def _healing(self, op: ops.Heal) -> float:
        """Nobody stops fighting to mend a scratch."""
        hp, most = map(stats.scope(self._turn, self._target, _AT_REST), ("hp", "max_hp"))
        if op.temporary or 2 * hp > most:
            return 0
        return min(expression(op.heal, self._scope).average, most - hp) / 2 + _RAISING * (not hp)

    def _hit_chance(self, op: ops.Attack) -> float:
        bonus = self._scope("mod") + self._scope("pb") if op.bonus is None else op.bonus
        bonus = number(bonus, self._scope) if isinstance(bonus, str) else bonus
        chance = _odds(stats.read(self._turn, self._target, ("ac",)).value - bonus)
        crowded = op.attack == "ranged" and positions.near_enemies(self._turn, self._me)
        # Of two equal blows, it keeps its javelin.
        return chance * (_HAMPERED if crowded else 0.99 if op.attack == "ranged" else 1)

    def _fail_chance(self, op: ops.Save) -> float:
        kinds = (checks.Kind("save", ability) for ability in op.save)
        bonus = max(checks.bonus_of(self._turn, self._target, kind) for kind in kinds)
        return 1 - _odds(number(op.dc, self._scope) - bonus)

    def _hindrance(self, what: str | Effect, depth: int = 0) -> float:
        effect = self._turn.catalogue[effects.EFFECTS].get(what) if isinstance(what, str) else what
        key = what if isinstance(what, str) else slug(what.name or self._context.name)
        tags = self._known.tags
        if (
            not effect
            or depth > _DEEPEST
            or not tags.isdisjoint((key, f"immune-{key}", "incapacitated"))
        ):
            return 0
        sealed = any("targeting" in modifier.stat for modifier in effect.modifiers)
        if sealed and len(foes_in_play(self._turn, self._me)) <= 1:
            return -1  # With the last enemy out of reach, there is nothing to do but wait.
        parts = (self._hindrance(part, depth + 1) for part in effect.includes)
        found = [_HINDRANCE.get(key, 0), *parts]
        return min(found) if min(found) < 0 else max(found)

    def _threat(self) -> float:
        """About what a creature of its level or challenge deals in a turn."""
        block = self._known.block
        return 4 + (2 * block.level or 4 * block.cr)

    def _another(self, key: str) -> float:
        turn, known = self._turn, stats.profile(self._turn, self._me)
        grant = known.powers.get(key)
        if not grant or self._depth >= _DEEPEST or grant.power.target != "enemy":
            return 0
        planned = powers.plan(turn, self._me, grant, [self._me], free=True, aimed=False)
        context = planned.context.but(target=self._target)
        return (
            0 if planned.objection else Scales(turn, context, self._depth + 1).of_power(grant.power)
        )


def _odds(needed: int) -> float:
    return min(0.95, max(0.05, (21 - needed) / 20))
