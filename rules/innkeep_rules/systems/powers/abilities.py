"""Which ability a power is used with."""

from collections.abc import Sequence

from innkeep_rules.rulesets import d20
from innkeep_rules.rulesets.d20 import ABILITIES, Ability
from innkeep_rules.systems.stats import Grant, Profile
from innkeep_rules.vocabulary import Power, ops


def abilities_for(known: Profile, grant: Grant) -> Sequence[Ability]:
    """p206: a spell from an item is cast with one of its user's own spellcasting abilities."""
    power, written = grant.power, known.block.spell_ability
    if power.level is None or (power.ability and not grant.origin.item):
        return power.ability
    return [written] if written else [a for a in ABILITIES if f"casts with {a}" in known.tags]


def implied_ability(known: Profile, power: Power) -> list[Ability]:
    """A stat block names no ability for an attack, but its bonus shows which it is."""
    for op in power.ops:
        if isinstance(op, ops.Attack) and isinstance(op.bonus, int):
            likely: list[Ability] = ["str", "dex"] if op.attack == "melee" else ["dex", "str"]
            scores, modifier = known.block.scores, op.bonus - known.block.proficiency
            written = dict(zip(ABILITIES, map(d20.modifier, scores), strict=True))
            return [each for each in likely if written[each] == modifier][:1]
    return []
