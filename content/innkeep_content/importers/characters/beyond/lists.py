"""A character's features, spells and gear."""

from collections.abc import Iterator
from typing import Any

from innkeep_content.importers.characters import common
from innkeep_rules.kernel import slug
from innkeep_rules.systems.advancement.arrivals.dossier import Belonging, Named, Spell, Uses

from . import arms
from .facts import Facts
from .schema import Definition, LimitedUse

_RESTS = {
    **dict.fromkeys(("1", "short-rest"), "short"),
    **dict.fromkeys(("2", "3", "long-rest", "dawn"), "long"),
}
_MULTIPLY = 2


def features(facts: Facts) -> Iterator[Named]:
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
        if action.attack_type_range and not action.is_martial_arts:
            facts.skipped.append(f"The attack of {action.name}")
        if uses := _uses(facts, action.limited_use):
            yield Named(name=action.name, text=common.prose(action.snippet), uses=uses)


def spells(facts: Facts) -> Iterator[Spell]:
    character = facts.character
    preparers = {of.id for of in character.classes if of.definition.spell_prepare_type}
    for book in character.class_spells:
        for each in book.spells:
            known = each.prepared or book.character_class_id not in preparers
            ready = "prepared" if known or not each.definition.level else "no"
            named = _named(facts, each.definition)
            yield Spell(
                **named,
                level=each.definition.level,
                ready="always" if each.always_prepared else ready,
            )
    for each in (e for group, own in character.spells.items() if group != "item" for e in own):
        named = _named(facts, each.definition, each.limited_use)
        yield Spell(**named, level=each.definition.level, ready="no" if named["uses"] else "always")


def gear(facts: Facts, training: list[str]) -> Iterator[Belonging]:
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
