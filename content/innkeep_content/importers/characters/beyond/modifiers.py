"""Which of a file's modifiers a character has. The file holds others too."""

from collections.abc import Iterator
from typing import NamedTuple

from .schema import Character, Modifier


class Given(NamedTuple):
    modifier: Modifier
    source: str
    by_item: bool = False
    levels: int = 0
    """Those of the class that gives it, if one does."""


def given(character: Character) -> Iterator[Given]:
    options = [each for group in character.options.values() for each in group]
    named = (*character.race.racial_traits, *character.feats, *options)
    names = {each.definition.key: each.definition.name for each in named}
    for group in ("race", "background", "feat"):
        for each in character.modifiers.get(group, ()):
            if not (group == "race" and _gives_way_to_a_background(each, character)):
                yield Given(each, names.get(each.owner, f"A {group} feature"))

    parents = {each.definition.key: each.owner for each in options}
    replaced = {each.affected_class_feature_id for each in character.optional_class_features}
    features = {
        f.definition.key: (c, f.definition) for c in character.classes for f in c.class_features
    }
    for each in character.modifiers.get("class", ()):
        if not (owner := features.get(parents.get(each.owner, each.owner))):
            yield Given(each, names.get(each.owner, "A class feature"))
            continue
        of, feature = owner
        is_core = feature.name == "Proficiencies" or feature.name.startswith("Core ")
        first_only = not each.available_to_multiclass or each.sub_type.endswith("saving-throws")
        missed = is_core and first_only and not of.is_starting_class
        if feature.required_level <= of.level and not missed and feature.id not in replaced:
            yield Given(each, names.get(each.owner, feature.name), levels=of.level)

    for item in (each for each in character.inventory if each.is_in_use):
        for each in item.modifiers:
            if not (item.definition.filter_type == "Weapon" and is_for_the_weapon(each)):
                yield Given(each, item.definition.name, by_item=True)


def is_for_the_weapon(each: Modifier) -> bool:
    return each.type == "damage" or each.sub_type == "magic"


def _gives_way_to_a_background(each: Modifier, character: Character) -> bool:
    """A 2014 species raises no ability score beside a 2024 background, which does that instead."""
    feats = character.background.definition.granted_feats
    is_raise = each.type == "bonus" and each.sub_type.endswith("-score")
    return is_raise and any("Ability Score" in feat.name for feat in feats)
