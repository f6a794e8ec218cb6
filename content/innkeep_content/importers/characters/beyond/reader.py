"""From a D&D Beyond character to a dossier."""

import re
from typing import Any

from innkeep_content.importers.characters import common
from innkeep_rules.rulesets.d20 import ABILITIES, Ability
from innkeep_rules.systems.advancement.arrivals.dossier import (
    Calling,
    Dossier,
)
from innkeep_rules.vocabulary import SKILLS

from . import arms, lists
from .facts import Facts
from .schema import Character, Class

_SKILLS_FROM_ID_2 = (
    "athletics", "acrobatics", "sleight-of-hand", "stealth", "arcana", "history", "investigation",
    "nature", "religion", "animal-handling", "insight", "medicine", "perception", "survival",
    "deception", "intimidation", "performance", "persuasion",
)  # fmt: skip
_SKILL_RANK, _SAVE_MAGIC, _SAVE_MISC, _SAVE_RANK = 26, 39, 40, 41
_UNTRAINED, _PROFICIENT, _EXPERT = 1, 3, 4
_TRAINING = {
    "simple-weapons": "simple", "martial-weapons": "martial", "light-armor": "light",
    "medium-armor": "medium", "heavy-armor": "heavy", "shields": "shield",
}  # fmt: skip
_DEFENCES = {
    "resistance": "resistances",
    "immunity": "immunities",
    "vulnerability": "vulnerabilities",
}
_SIZES = {2: "tiny", 3: "small", 5: "large"}
_MASTERIES = "(?:Cleave|Graze|Nick|Push|Sap|Slow|Topple|Vex)"
_MASTERY = re.compile(rf"{_MASTERIES} \((.+)\)|(.+) \({_MASTERIES}\)")


def read(document: dict[str, Any]) -> Dossier:
    character = Character.model_validate(document)
    facts = Facts(character)
    classes = sorted(character.classes, key=lambda each: not each.is_starting_class)
    proficiencies, expertise = _proficiencies(facts)
    saves, save_bonuses = _saves(facts, proficiencies)
    arms_and_tools = (p for p in proficiencies if p not in SKILLS and not p.endswith("throws"))
    training = [_TRAINING.get(each) or arms.weapon_key(each) for each in arms_and_tools if each]
    own_speed, speed = arms.speeds(facts)
    features = common.distinct(lists.features(facts))
    mastered = [
        found[1] or found[2] for each in features if (found := _MASTERY.fullmatch(each.name))
    ]
    if any(each.name.endswith((" Spells", " Spell List")) for each in features):
        facts.doubts.append(
            "D&D Beyond leaves a subclass's always-prepared spells out of its file. "
            "Add any that are missing with /char edit."
        )
    facts.find("set", "extra-attacks")  # The feature of that name does it.
    dossier = Dossier(
        source="D&D Beyond",
        edition=facts.edition,
        name=common.character_name(character.name),
        classes=[_calling(each, facts) for each in classes],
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
        initiative=_initiative(facts, proficiencies),
        saves=saves,
        save_bonuses=save_bonuses,
        skills=[skill for skill in SKILLS if skill in (*proficiencies, *expertise)],
        expertise=[skill for skill in SKILLS if skill in expertise],
        training=training,
        masteries=[arms.weapon_key(name) for name in mastered],
        defences=_defences(facts),
        features=[each for each in features if not _MASTERY.fullmatch(each.name)],
        spells=list(lists.spells(facts)),
        gear=common.within_limits(list(lists.gear(facts, training))),
        copper=sum(n * common.COPPER_IN.get(coin, 0) for coin, n in character.currencies.items()),
        xp=character.current_xp,
    )
    facts.doubt_the_rest()
    facts.skipped += [f"{each.name} (a custom action)" for each in character.custom_actions]
    facts.skipped += [f"{e.name} (a custom proficiency)" for e in character.custom_proficiencies]
    facts.skipped += ["Companions and other extras"] * bool(character.creatures)
    return facts.on(dossier)


def _proficiencies(facts: Facts) -> tuple[list[str], list[str]]:
    """Of every kind, and the expertise among them."""
    proficiencies, expertise = facts.sub_types("proficiency"), facts.sub_types("expertise")
    for key, skill in enumerate(_SKILLS_FROM_ID_2, start=2):
        if rank := facts.override(_SKILL_RANK, key):
            proficiencies, expertise = (
                [each for each in known if each != skill] + [skill] * (rank >= least)
                for known, least in ((proficiencies, _PROFICIENT), (expertise, _EXPERT))
            )
    return proficiencies, expertise


def _initiative(facts: Facts, proficiencies: list[str]) -> int:
    whole = facts.proficiency * ("initiative" in proficiencies)
    half = facts.proficiency // 2 * bool(facts.find("half-proficiency", "initiative"))
    return facts.mods[arms.DEX] + facts.bonus("initiative") + whole + half


def _defences(facts: Facts) -> list[tuple[str, str]]:
    """Those that always hold. An item's come with the item."""
    own = (each.modifier for each in facts.given if not (each.by_item or each.modifier.restriction))
    return [(_DEFENCES[each.type], each.sub_type) for each in own if each.type in _DEFENCES]


def _saves(facts: Facts, proficiencies: list[str]) -> tuple[list[Ability], dict[Ability, int]]:
    """Those that it is proficient in, and the bonus of each."""
    saves, bonuses = [], {}
    for stat, (short, full) in enumerate(ABILITIES.items(), start=1):
        kinds, rank = ("saving-throws", f"{full}-saving-throws"), facts.override(_SAVE_RANK, stat)
        trained = rank != _UNTRAINED if rank else any(each in proficiencies for each in kinds)
        saves += [short] * trained
        typed = sum(facts.override(each, stat) or 0 for each in (_SAVE_MAGIC, _SAVE_MISC))
        bonuses[short] = (
            facts.mods[stat] + facts.proficiency * trained + facts.bonus(*kinds) + typed
        )
    return saves, bonuses


def _calling(of: Class, facts: Facts) -> Calling:
    own, subclass = of.definition, of.subclass_definition
    stat = own.spell_casting_ability_id or (subclass and subclass.spell_casting_ability_id)
    casts = own.spell_casting_ability_id or of.has("Spellcasting")
    has_pact = own.name == "Warlock" or of.has("Pact Magic")
    if has_pact and own.name != "Warlock":
        facts.doubts.append(f"The Pact Magic slots of a {own.name} were not counted.")
    casting = own.spell_rules.multi_class_spell_slot_divisor if casts and not has_pact else 0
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
