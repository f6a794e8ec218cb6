"""The part of a power's context that its user's profile settles."""

from collections.abc import Sequence

from innkeep_rules.rulesets import d20
from innkeep_rules.rulesets.d20 import ABILITIES, Ability
from innkeep_rules.systems.stats import CONCENTRATION, Context, Grant, Profile, per_powers
from innkeep_rules.vocabulary import Power, ops, parts_of

RELEASE = "Release "
"""It begins the name of the reaction that lets a readied power go."""


def context_of(known: Profile, actor: str, grant: Grant, level: int) -> Context:
    return _settled(known, actor, grant.id, level)


@per_powers
def _settled(known: Profile, actor: str, key: str, level: int) -> Context:
    grant = known.powers[key]
    power, origin = grant.power, grant.origin
    ability = max(_abilities_for(known, grant), key=known.value, default=origin.ability)
    mod = known.value(ability) if ability else 0
    raising_dc = [] if power.level is None else known.affecting(("dc",))
    dc = known.fold("dc", raising_dc, 8 + known.value("pb") + mod).value
    fixed = {name: n for name, n in (("dc", power.dc), ("amount", power.amount)) if n}
    readied = "readied" in power.tags
    inherited = None if readied else origin.parent
    return Context(
        actor=actor,
        name=power.name.removeprefix(RELEASE) if readied else power.name,
        power=grant.id,
        origin=origin,
        tags=_tags(known, grant, ability),
        values={"slot": level, "mod": mod, "dc": dc, **origin.values, **fixed},
        ability=ability,
        item=origin.item,
        choice=origin.choice,
        damage_type=origin.damage_type,
        duration=power.duration,
        parent=(actor, CONCENTRATION) if power.concentration else inherited,
    )


def _tags(known: Profile, grant: Grant, ability: Ability | None) -> frozenset[str]:
    """The words that a `when` can ask of it."""
    power, is_spell = grant.power, grant.power.level is not None
    attacks = [f"{op.attack}-attack" for op in power.ops if isinstance(op, ops.Attack)]
    named = (grant.id.rstrip("+"), ability, power.activation, power.school)
    implied = () if ability or is_spell else _implied_ability(known, power)
    facts = {
        "item": grant.origin.item,
        "spell": is_spell,
        "magic": is_spell,
        "cantrip": power.level == 0,
        "area": is_spell and power.area,
        "attack-roll": is_spell and attacks,
        "damaging": is_spell and any(isinstance(part, ops.Damage) for part in parts_of(power.ops)),
    }
    true = (word for word, holds in facts.items() if holds)
    return frozenset({*power.tags, *filter(None, named), *attacks, *implied, *true})


def _abilities_for(known: Profile, grant: Grant) -> Sequence[Ability]:
    """p206: a spell from an item is cast with one of its user's own spellcasting abilities."""
    power, written = grant.power, known.block.spell_ability
    if power.level is None or (power.ability and not grant.origin.item):
        return power.ability
    return [written] if written else [a for a in ABILITIES if f"casts with {a}" in known.tags]


def _implied_ability(known: Profile, power: Power) -> list[Ability]:
    """A stat block names no ability for an attack, but its bonus shows which it is."""
    for op in power.ops:
        if isinstance(op, ops.Attack) and isinstance(op.bonus, int):
            likely: list[Ability] = ["str", "dex"] if op.attack == "melee" else ["dex", "str"]
            scores, modifier = known.block.scores, op.bonus - known.block.proficiency
            written = dict(zip(ABILITIES, map(d20.modifier, scores), strict=True))
            return [each for each in likely if written[each] == modifier][:1]
    return []
