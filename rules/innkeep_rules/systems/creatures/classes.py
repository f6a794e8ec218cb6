"""Character classes, as content."""

from collections.abc import Iterator
from typing import Literal

from pydantic import NonNegativeInt, PositiveInt

from innkeep_rules.kernel import Catalogue, Domain, Model
from innkeep_rules.rulesets.d20 import Ability, Score
from innkeep_rules.vocabulary import SKILLS, Entry, Id, Some

from .state import system


class Kit(Model):
    """One choice of starting equipment."""

    gear: dict[Id, PositiveInt] = {}
    """How many of each item."""
    gold: NonNegativeInt = 0
    """In GP."""


class CharacterClass(Entry):
    """A class. A table of counts, such as `{ 1 = 2, 4 = 3 }`, says how many a character has in all
    from each class level on."""

    hidden: bool = False
    """Whether it is only for NPCs that name it."""
    guild: Id | None = None
    """A character who starts in this class is enrolled there."""

    hit_die: Literal[6, 8, 10, 12]
    """The faces of its Hit Die."""
    saves: Some[Ability]
    """The saving throws of a character who starts in it."""
    primary: Some[Ability] = ()
    """Multiclassing needs 13 in all of these or, with `either_primary`, in one."""
    either_primary: bool = False
    """Whether one of `primary` is enough."""
    array: tuple[Score, Score, Score, Score, Score, Score] = (15, 14, 13, 12, 10, 8)
    """Where it would put the standard array."""
    training: Some[Id] = ()
    """The armor and weapons that it teaches."""
    first_training: Some[Id] = ()
    """More of it, for a character who starts in this class."""

    skills: Some[Id] = tuple(SKILLS)
    """The skills to choose from."""
    skill_count: int = 2
    """How many a character who starts in it chooses."""
    multiclass_skills: int = 0
    """How many one who comes from another class chooses."""
    expertise: dict[int, int] = {}
    """A table of counts of skills with Expertise."""
    expert_in: Some[Id] = tuple(SKILLS)
    """The skills that those are chosen from."""
    masteries: dict[int, int] = {}
    """A table of counts of weapon masteries."""
    melee_masteries: bool = False
    """Whether those must be of melee weapons."""

    caster: Literal["full", "half", "pact"] | None = None
    """Which table of spell slots it follows."""
    spell_ability: Ability | None = None
    """The ability that it casts with."""
    cantrips: dict[int, int] = {}
    """A table of counts of cantrips."""
    prepared: tuple[int, ...] = ()
    """How many spells it prepares, at each level from 1."""
    more_lists: dict[int, Some[Id]] = {}
    """Other classes whose spells it can prepare, from a level on."""
    arcanum: dict[int, int] = {}
    """The level of a spell to cast once a day without a slot, by the class level that brings it."""

    kits: Some[Kit] = ()
    """The choices of starting equipment."""
    favors: Some[Id] = ()
    """Ids of any kind, best first, from which choices are suggested."""


def _class_faults(entry: CharacterClass, catalogue: Catalogue) -> Iterator[str]:
    for skill in sorted({*entry.skills, *entry.expert_in}.difference(SKILLS)):
        yield f"skills: there is no skill “{skill}”"
    for item in (item for kit in entry.kits for item in kit.gear):
        if item not in catalogue.entries["items"]:
            yield f"kits: there is no item “{item}”"
    if entry.guild and entry.guild not in catalogue.entries.get("guilds", ()):
        yield f"guild: there is no guild “{entry.guild}”"


CLASSES = system.reads(Domain("classes", CharacterClass, _class_faults))


def open_classes(catalogue: Catalogue) -> dict[str, str]:
    """The ids, by name, of those that players may take."""
    classes = catalogue[CLASSES]
    return {name: key for name, key in catalogue.names(CLASSES).items() if not classes[key].hidden}
