"""From a D&D Beyond character to a dossier."""

import re
from collections.abc import Iterator
from typing import Any

from innkeep_content.importers.characters import common
from innkeep_rules.kernel import slug
from innkeep_rules.rulesets.d20 import ABILITIES
from innkeep_rules.systems.advancement.arrivals.dossier import (
    Belonging,
    Calling,
    Dossier,
    Named,
    Spell,
    Uses,
)
from innkeep_rules.vocabulary import SKILLS

from . import arms
from .facts import Facts
from .schema import Character, Class, Definition, LimitedUse

_SKILLS_FROM_ID_2 = (
    "athletics", "acrobatics", "sleight-of-hand", "stealth", "arcana", "history", "investigation",
    "nature", "religion", "animal-handling", "insight", "medicine", "perception", "survival",
    "deception", "intimidation", "performance", "persuasion",
)  # fmt: skip
_SKILL_RANK, _PROFICIENT, _EXPERT = 26, 3, 4
_FIRST_2024_SOURCE = 145
_TRAINING = {
    "simple-weapons": "simple", "martial-weapons": "martial", "light-armor": "light",
    "medium-armor": "medium", "heavy-armor": "heavy", "shields": "shield",
}  # fmt: skip
_DEFENCES = {
    "resistance": "resistances",
    "immunity": "immunities",
    "vulnerability": "vulnerabilities",
}
_RESTS = {
    "1": "short",
    "short-rest": "short",
    "2": "long",
    "long-rest": "long",
    "3": "long",
    "dawn": "long",
}
_SIZES = {2: "tiny", 3: "small", 5: "large"}
_HALF_CASTERS = ("Paladin", "Ranger", "Artificer")
_MASTERY = re.compile(r"(?:Cleave|Graze|Nick|Push|Sap|Slow|Topple|Vex) \((.+)\)")
_MULTIPLY = 2


def read(document: dict[str, Any]) -> Dossier:
    character = Character.model_validate(document)
    facts = Facts(character)
    classes = sorted(character.classes, key=lambda each: not each.is_starting_class)
    sources = (each.source_id for each in classes[0].definition.sources)
    edition = 2024 if min(sources, default=0) >= _FIRST_2024_SOURCE else 2014
    proficiencies, expertise = facts.sub_types("proficiency"), facts.sub_types("expertise")
    for key, skill in enumerate(_SKILLS_FROM_ID_2, start=2):
        rank = facts.override(_SKILL_RANK, key)
        proficiencies += [skill] * (rank in (_PROFICIENT, _EXPERT))
        expertise += [skill] * (rank == _EXPERT)
    saves = [
        a
        for a, full in ABILITIES.items()
        if {f"{full}-saving-throws", "saving-throws"} & {*proficiencies}
    ]
    arms_and_tools = (p for p in proficiencies if p not in SKILLS and not p.endswith("throws"))
    training = [_TRAINING.get(each) or arms.weapon_key(each) for each in arms_and_tools if each]
    own_speed, speed = arms.speeds(facts)
    features = common.distinct(_features(facts))
    mastered = [found[1] for each in features if (found := _MASTERY.fullmatch(each.name))]
    if any(each.name.endswith((" Spells", " Spell List")) for each in features):
        facts.doubts.append(
            "D&D Beyond leaves a subclass's always-prepared spells out of its file. "
            "Add any that are missing with /char edit."
        )
    facts.find("set", "extra-attacks")  # The feature of that name does it.
    dossier = Dossier(
        source="D&D Beyond",
        edition=edition,
        name=common.character_name(character.name),
        classes=[_calling(each) for each in classes],
        species=character.race.full_name,
        background=character.background.definition.name,
        size=_size(facts),
        darkvision=max(
            [0, *(each.modifier.value for each in facts.find("set-base", "darkvision"))]
        ),
        own_scores=facts.own_scores,
        scores=facts.scores,
        ac=arms.armor_class(facts),
        max_hp=_max_hp(facts),
        own_speed=own_speed,
        speed=speed,
        initiative=facts.mods[arms.DEX]
        + facts.bonus("initiative")
        + facts.proficiency * ("initiative" in proficiencies)
        + facts.proficiency // 2 * bool(facts.find("half-proficiency", "initiative")),
        saves=saves,
        save_bonuses={
            short: facts.mods[stat]
            + facts.proficiency * (short in saves)
            + facts.bonus("saving-throws", f"{full}-saving-throws")
            for stat, (short, full) in enumerate(ABILITIES.items(), start=1)
        },
        skills=[skill for skill in SKILLS if skill in (*proficiencies, *expertise)],
        expertise=[skill for skill in SKILLS if skill in expertise],
        training=training,
        masteries=[arms.weapon_key(name) for name in mastered],
        defences=[
            (_DEFENCES[each.modifier.type], each.modifier.sub_type)
            for each in facts.given
            if each.modifier.type in _DEFENCES and not (each.by_item or each.modifier.restriction)
        ],
        features=[each for each in features if not _MASTERY.fullmatch(each.name)],
        spells=list(_spells(facts)),
        gear=common.within_limits(list(_gear(facts, training))),
        copper=sum(n * common.COPPER_IN.get(coin, 0) for coin, n in character.currencies.items()),
        xp=character.current_xp,
    )
    facts.doubt_the_rest()
    skipped = [f"{each.name} (a custom action)" for each in character.custom_actions]
    skipped += [f"{each.name} (a custom proficiency)" for each in character.custom_proficiencies]
    skipped += ["Companions and other extras"] * bool(character.creatures)
    return dossier.but(doubts=common.first_of(facts.doubts), skipped=common.first_of(skipped))


def _calling(of: Class) -> Calling:
    own, subclass = of.definition, of.subclass_definition
    stat = own.spell_casting_ability_id
    casting = 0 if not stat or own.name == "Warlock" else 2 if own.name in _HALF_CASTERS else 1
    if not stat and subclass and subclass.can_cast_spells:
        stat, casting = subclass.spell_casting_ability_id, 3
    return Calling(
        name=own.name,
        level=of.level,
        subclass=subclass.name if subclass else "",
        hit_die=own.hit_dice,
        casting=casting,
        spell_ability=[*ABILITIES][stat - 1] if stat else None,
    )


def _size(facts: Facts) -> str:
    chosen = [size for size in facts.sub_types("size") if size in ("small", "medium")]
    return next(iter(chosen), _SIZES.get(facts.character.race.size_id, "medium"))


def _max_hp(facts: Facts) -> int:
    character = facts.character
    total = character.base_hit_points + facts.mods[arms.CON] * facts.level
    for each in facts.find("bonus", "hit-points-per-level"):
        total += each.modifier.value * (each.levels or facts.level)
    return character.override_hit_points or total + character.bonus_hit_points


def _uses(facts: Facts, limit: LimitedUse | None) -> Uses | None:
    if not limit or limit.reset_type == "Consumable":
        return None
    most = max(0, limit.max_uses)
    if stat := limit.stat_modifier_uses_id:
        mod = facts.mods[stat]
        most = max(1, most * mod if limit.operator == _MULTIPLY else most + mod)
    if limit.use_proficiency_bonus:
        times = limit.proficiency_bonus_operator == _MULTIPLY
        most = most * facts.proficiency if times else most + facts.proficiency
    return common.counter(most, _RESTS.get(slug(limit.reset_type[:20]), "never"))


def _named(facts: Facts, of: Definition, limit: LimitedUse | None = None) -> dict[str, Any]:
    text = common.prose(of.description or of.snippet)
    return {"name": of.name, "text": text, "uses": _uses(facts, limit)}


def _features(facts: Facts) -> Iterator[Named]:
    character = facts.character
    options = (each for group in character.options.values() for each in group)
    reaches = [
        (each, facts.level) for each in (*character.race.racial_traits, *character.feats, *options)
    ]
    reaches += [(each, of.level) for of in character.classes for each in of.class_features]
    for each, level in reaches:
        if each.definition.required_level <= level and not each.definition.hide_in_sheet:
            yield Named(**_named(facts, each.definition))
    background = character.background.definition
    yield Named(name=background.feature_name, text=common.prose(background.feature_description))
    for action in (each for group in character.actions.values() for each in group):
        if uses := _uses(facts, action.limited_use):
            yield Named(name=action.name, text=common.prose(action.snippet), uses=uses)


def _spells(facts: Facts) -> Iterator[Spell]:
    character = facts.character
    preparers = {of.id for of in character.classes if of.definition.spell_prepare_type}
    for spells in character.class_spells:
        for each in spells.spells:
            known = each.prepared or spells.character_class_id not in preparers
            ready = "prepared" if known or not each.definition.level else "no"
            named = _named(facts, each.definition)
            yield Spell(
                **named,
                level=each.definition.level,
                ready="always" if each.always_prepared else ready,
            )
    for each in (
        e for group, spells in character.spells.items() if group != "item" for e in spells
    ):
        named = _named(facts, each.definition, each.limited_use)
        yield Spell(**named, level=each.definition.level, ready="no" if named["uses"] else "always")


def _gear(facts: Facts, training: list[str]) -> Iterator[Belonging]:
    for item in facts.character.inventory:
        if item.quantity:
            thing = item.definition
            yield Belonging(
                **_named(facts, thing, item.limited_use),
                count=item.quantity,
                equipped=item.equipped,
                attuned=item.is_attuned,
                armor=arms.ARMOR.get(thing.armor_type_id),
                strike=arms.strike(item, facts, training),
            )
    for custom in facts.character.custom_items:
        yield Belonging(name=custom.name, count=custom.quantity or 1)
