"""Automation labels for features, counting what the builder and other entries do for them."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from innkeep_rules.kernel import Catalogue, per_catalogue
from innkeep_rules.systems.creatures import CLASSES, CharacterClass
from innkeep_rules.systems.stats import FEATURES
from innkeep_rules.vocabulary import (
    Entry,
    Label,
    automation,
    borrowed_by,
    clauses,
    has_mechanics,
    notes_in,
    parts_of,
)

from .gains import EPIC_LEVEL
from .options import PERKS, PROGRESSIONS
from .schema import Progression, Track

_ASKING = ("features", "effects", "spells")
_SWAPS = "The table checks when a choice may be swapped."


class Grade(NamedTuple):
    label: Label
    has_mechanics: bool
    notes: list[tuple[str, str]]


class ClassFeature(NamedTuple):
    owner: str
    """The name of its class or subclass."""
    level: int
    name: str
    grade: Grade


def grade(catalogue: Catalogue, entry: Entry) -> Grade:
    whole = (entry, *borrowed_by(entry, catalogue))
    label, works, notes = automation(*whole), has_mechanics(*whole), notes_in(*whole)
    if not works and any(entry is each for each in _played_elsewhere(catalogue)):
        return _carried_out(notes)
    return Grade(label, works, notes)


def class_features(catalogue: Catalogue) -> Iterator[ClassFeature]:
    """Each as the SRD heads it, so a choice among options is one feature."""
    for key, rules in catalogue[CLASSES].items():
        progression = catalogue[PROGRESSIONS].get(key, Progression())
        for name, levels, note in _columns(rules, progression):
            if levels:
                notes = [(name, note)] * bool(note)
                yield ClassFeature(rules.name, min(levels), name, _carried_out(notes))
        yield from _of_track(catalogue, rules.name, progression)
        for subclass in progression.subclasses.values():
            yield from _of_track(catalogue, subclass.name, subclass)


def _carried_out(notes: list[tuple[str, str]]) -> Grade:
    return Grade("assisted" if notes else "automated", True, notes)


def _columns(
    rules: CharacterClass, progression: Progression
) -> list[tuple[str, Collection[int], str]]:
    """What the builder carries out from a class's own fields: a name, its levels and a note."""
    casting = "Pact Magic" if rules.caster == "pact" else "Spellcasting"
    return [
        (casting, [1] * bool(rules.caster), _SWAPS),
        ("Weapon Mastery", rules.masteries, _SWAPS),
        ("Mystic Arcanum", rules.arcanum, _SWAPS),
        ("Expertise", rules.expertise, ""),
        ("Magical Secrets", rules.more_lists, ""),
        (f"{rules.name} Subclass", [progression.subclass_level] * bool(progression.subclasses), ""),
        ("Ability Score Improvement", [n for n in progression.feats if n < EPIC_LEVEL], ""),
        ("Epic Boon", [n for n in progression.feats if n >= EPIC_LEVEL], ""),
    ]


def _of_track(catalogue: Catalogue, owner: str, track: Track) -> Iterator[ClassFeature]:
    features = catalogue[FEATURES]
    for level, keys in track.features.items():
        for entry in map(features.__getitem__, keys):
            yield ClassFeature(owner, level, entry.name, grade(catalogue, entry))
    for pick in track.picks:
        options = [grade(catalogue, features[key]) for key in pick.options]
        works = any(each.has_mechanics for each in options)
        whole = not pick.note and all(each.label == "automated" for each in options)
        label: Label = "automated" if whole else "assisted" if works else "narrated"
        notes = [(pick.name, pick.note)] * bool(pick.note)
        notes += [note for each in options for note in each.notes]
        yield ClassFeature(owner, min(pick.counts), pick.name, Grade(label, works, notes))


@per_catalogue
def _played_elsewhere(catalogue: Catalogue) -> list[Entry]:
    """The features that change the sheet, or that another entry's conditions ask for."""
    keys = {key for key, perk in catalogue[PERKS].items() if perk.changes_the_sheet}
    for part in parts_of({domain: dict(catalogue.entries[domain]) for domain in _ASKING}):
        for condition in filter(None, map(vars(part).get, ("when", "condition"))):
            atoms = (atom for clause in clauses(condition) for atom in clause)
            keys.update(atom.text for atom in atoms if atom.about in ("self", "source"))
    return [feature for key, feature in catalogue[FEATURES].items() if key in keys]
