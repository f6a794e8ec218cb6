"""The modifiers that are at work on a character, and the numbers that it has typed over.

Whichever of them no reader asks for is thereby known not to have been understood.
"""

import re

from innkeep_content.importers.characters.common import AURA, Remarks
from innkeep_rules.rulesets.d20 import ABILITIES, modifier, proficiency_at

from .modifiers import Given, given
from .schema import Character, Modifier

USUAL_MOST = 20
LIGHT, MEDIUM, HEAVY, SHIELD = 1, 2, 3, 4
"""D&D Beyond's numbers for the kinds of armor."""

_NO_NUMBER = (
    "advantage", "disadvantage", "proficiency", "expertise", "language", "size", "sense",
    "set-base", "resistance", "immunity", "vulnerability", "weapon-mastery", "carrying-capacity",
)  # fmt: skip
_HARMLESS = ("subclass",)
_WORDS_ONLY = (8, 9, 16, 18, 19, 22)
"""Overrides of an item's name, notes, place on the sheet, hand, cost and weight."""
_PROFICIENCY_BONUS = 1
_OUT_OF_HEAVY_ARMOR = re.compile(r"(n['’]t|not) wearing heavy armor\.?$", re.IGNORECASE)
_OWN_MOST = re.compile(r"maximum (?:of|is now) ([0-9]{2})", re.IGNORECASE)
_OF_A_SCORE = re.compile("maximum|already|proficiency in", re.IGNORECASE)
"""Such a restriction is on the choice or the cap, and not on when the score counts."""
_FIRST_2024_SOURCE = 145


class Facts(Remarks):
    def __init__(self, character: Character) -> None:
        super().__init__()
        self.character = character
        self.level = sum(each.level for each in character.classes)
        first = min(character.classes, key=lambda each: not each.is_starting_class)
        sources = (each.source_id for each in first.definition.sources)
        self.edition = 2024 if min(sources, default=0) >= _FIRST_2024_SOURCE else 2014
        self.proficiency = proficiency_at(self.level)
        self.armor = [
            i.definition for i in character.inventory if i.equipped and i.definition.armor_type_id
        ]
        self._in_heavy_armor = any(each.armor_type_id == HEAVY for each in self.armor)
        self.given = [each for each in given(character) if each.source != AURA]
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
        return [each for each in found if not self._is_uncertain(each.modifier)]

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

    def is_ticked(self, type_id: int, of: object) -> bool:
        return self._overrides.pop((type_id, str(of)), None) is True

    def doubt_the_rest(self) -> None:
        for each, source, *_ in self.given:
            unread = (each.type, each.sub_type) not in self._asked or self._is_uncertain(each)
            if unread and each.type not in _NO_NUMBER and each.sub_type not in _HARMLESS:
                what = f"{each.type} {each.sub_type}".replace("-", " ")
                when = f" ({each.restriction})" * bool(each.restriction)
                self.doubts.append(f"{source}: “{what}”{when} was not counted.")
        character = self.character
        if self._overrides or character.custom_speeds or character.custom_defense_adjustments:
            self.doubts.append("Some values that were customized by hand were not counted.")
        if character.optional_class_features:
            self.doubts.append("The file does not name its optional class features.")
        if any(each.has("Infuse Item", "Replicate Magic Item") for each in character.classes):
            self.doubts.append("The file leaves out infusions, which can change AC and attacks.")

    def _is_uncertain(self, each: Modifier) -> bool:
        if each.type in ("proficiency", "expertise") and each.sub_type.endswith("saving-throws"):
            return False
        if _OUT_OF_HEAVY_ARMOR.search(each.restriction):
            return self._in_heavy_armor
        if "score" in each.sub_type and _OF_A_SCORE.search(each.restriction):
            return False
        return bool(each.restriction or each.dice)

    def _score(self, stat: int, *, items: bool) -> int:
        character, name = self.character, [*ABILITIES.values()][stat - 1]
        base, extra, typed = (
            next((each.value or 0 for each in stats if each.id == stat), 0)
            for stats in (character.stats, character.bonus_stats, character.override_stats)
        )

        def found(kind: str, sub_type: str) -> list[Modifier]:
            every = (e.modifier for e in self.find(kind, sub_type) if items or not e.by_item)
            return [each for each in every if each.stat_id in (None, stat)]

        raises = found("bonus", f"{name}-score")
        usual = USUAL_MOST + sum(each.value for each in found("bonus", "ability-score-maximum"))
        own = (int(most) for each in raises for most in _OWN_MOST.findall(each.restriction))
        most, raised = max(usual, base, *own), base + sum(each.value for each in raises)
        if raised > most:
            self.doubts.append(f"{name.title()} adds up to {raised}, and is held to {most}.")
        floors = (each.value for each in found("set", f"{name}-score"))
        return typed or max([min(raised, most) + extra, *floors])
