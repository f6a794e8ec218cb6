"""The modifiers that are at work on a character, and the numbers that it has typed over.

Whichever of them no reader asks for is thereby known not to have been understood.
"""

from collections.abc import Iterator
from typing import NamedTuple

from innkeep_content.importers.characters.common import AURA
from innkeep_rules.rulesets.d20 import ABILITIES, modifier, proficiency_at

from .schema import Character, Modifier

USUAL_MOST = 20

_NO_NUMBER = (
    "advantage", "disadvantage", "proficiency", "expertise", "language", "size", "sense",
    "set-base", "resistance", "immunity", "vulnerability", "weapon-mastery", "carrying-capacity",
)  # fmt: skip
_HARMLESS = ("subclass",)
_WORDS_ONLY = (8, 9, 19, 22)
"""Overrides of an item's name, notes, cost and weight."""
_PROFICIENCY_BONUS = 1


class Given(NamedTuple):
    modifier: Modifier
    source: str
    by_item: bool = False
    levels: int = 0
    """Those of the class that gives it, if one does."""


class Facts:
    def __init__(self, character: Character) -> None:
        self.character = character
        self.level = sum(each.level for each in character.classes)
        self.proficiency = proficiency_at(self.level)
        self.doubts: list[str] = []
        self.given = [each for each in _given(character) if each.source != AURA]
        self._by_kind: dict[tuple[str, str], list[Given]] = {}
        for each in self.given:
            kind = each.modifier.type, each.modifier.sub_type
            self._by_kind.setdefault(kind, []).append(each)
        self._asked: set[tuple[str, str]] = set()
        self._overrides = {
            (each.type_id, each.value_id): each.value
            for each in character.character_values
            if each.value and each.type_id not in _WORDS_ONLY
        }
        self.mods = dict.fromkeys(range(1, 7), 0)
        self.own_scores = [self._score(stat, items=False) for stat in self.mods]
        self.scores = [self._score(stat, items=True) for stat in self.mods]
        self.mods = dict(enumerate(map(modifier, self.scores), start=1))

    def find(self, kind: str, *sub_types: str) -> list[Given]:
        """Those that always apply."""
        self._asked.update((kind, each) for each in sub_types)
        found = (each for sub in sub_types for each in self._by_kind.get((kind, sub), ()))
        return [each for each in found if not _is_uncertain(each.modifier)]

    def amount(self, of: Modifier) -> int:
        by_ability = self.mods[of.stat_id] if of.stat_id else 0
        return of.value + by_ability + self.proficiency * (_PROFICIENCY_BONUS in of.bonus_types)

    def bonus(self, *sub_types: str) -> int:
        return sum(self.amount(each.modifier) for each in self.find("bonus", *sub_types))

    def sub_types(self, kind: str) -> list[str]:
        return [sub for each, sub in self._by_kind if each == kind and self.find(kind, sub)]

    def override(self, type_id: int, of: object = "") -> int | None:
        """Each is given out once."""
        value = self._overrides.get(key := (type_id, str(of)))
        if type(value) is not int or abs(value) > 999:
            return None
        del self._overrides[key]
        return value

    def doubt_the_rest(self) -> None:
        for each, source, *_ in self.given:
            unread = (each.type, each.sub_type) not in self._asked or _is_uncertain(each)
            if unread and each.type not in _NO_NUMBER and each.sub_type not in _HARMLESS:
                self.doubt(source, each)
        character = self.character
        if self._overrides or character.custom_speeds or character.custom_defense_adjustments:
            self.doubts.append("Some values that were customized by hand were not counted.")
        if character.optional_class_features:
            self.doubts.append("Optional class features were not counted, nor what they replace.")

    def doubt(self, source: str, each: Modifier) -> None:
        what = f"{each.type} {each.sub_type}".replace("-", " ")
        when = f" ({each.restriction})" * bool(each.restriction)
        self.doubts.append(f"{source}: “{what}”{when} was not counted.")

    def _score(self, stat: int, *, items: bool) -> int:
        character, name = self.character, [*ABILITIES.values()][stat - 1]
        base, extra, typed = (
            next((each.value or 0 for each in stats if each.id == stat), 0)
            for stats in (character.stats, character.bonus_stats, character.override_stats)
        )

        def values(kind: str, sub_type: str) -> list[int]:
            found = (e.modifier for e in self.find(kind, sub_type) if items or not e.by_item)
            return [each.value for each in found if each.stat_id in (None, stat)]

        most = USUAL_MOST + sum(values("bonus", "ability-score-maximum"))
        raised = base + sum(values("bonus", f"{name}-score"))
        if raised > max(most, base):
            self.doubts.append(f"{name.title()} adds up to {raised}, and is held to {most}.")
        score = min(raised, max(most, base)) + extra
        return typed or max([score, *values("set", f"{name}-score")])


def _is_uncertain(each: Modifier) -> bool:
    return bool(each.restriction or each.dice)


def _given(character: Character) -> Iterator[Given]:
    options = [each for group in character.options.values() for each in group]
    named = (*character.race.racial_traits, *character.feats, *options)
    names = {each.definition.id: each.definition.name for each in named}
    parents = {each.definition.id: each.component_id for each in options}
    features = {
        f.definition.id: (c, f.definition) for c in character.classes for f in c.class_features
    }
    for group in ("race", "background", "feat", "class"):
        for each in character.modifiers.get(group, ()):
            key = each.component_id
            owner = features.get(key) or features.get(parents.get(key, -1))
            if group != "class" or not owner:
                yield Given(each, names.get(key, f"A {group} feature"))
                continue
            of, feature = owner
            is_core = feature.name == "Proficiencies" or feature.name.startswith("Core ")
            first_only = not each.available_to_multiclass or each.sub_type.endswith("saving-throws")
            missed = is_core and first_only and not of.is_starting_class
            if feature.required_level <= of.level and not missed:
                yield Given(each, names.get(key, feature.name), levels=of.level)
    for item in character.inventory:
        thing = item.definition
        if item.equipped and not thing.is_consumable and thing.filter_type != "Potion":
            for each in item.modifiers:
                if not (thing.filter_type == "Weapon" and is_for_the_weapon(each)):
                    yield Given(each, thing.name, by_item=True)


def is_for_the_weapon(each: Modifier) -> bool:
    return each.type == "damage" or each.sub_type == "magic"
