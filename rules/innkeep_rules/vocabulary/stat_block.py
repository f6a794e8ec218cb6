"""The numbers of a creature as they are written down, for monsters and characters alike."""

from typing import Annotated

from pydantic import Field, PositiveInt

from innkeep_rules.rulesets import d20
from innkeep_rules.rulesets.d20 import Ability

from .deferring import DEFERRABLE
from .entries import Entry
from .nouns import Effect, Pool, Power
from .terms import NOTHING, CreatureType, Id, Sense, Size, Some, Table

HUMANOID = (
    "hand", "hand", "armor", "head", "neck", "cloak", "gloves", "bracers", "belt", "feet",
    "ring", "ring",
)  # fmt: skip
DEFERRED = ("traits", "powers")
"""Four fifths of a monster's memory. In a catalogue, they are `Deferred`."""


class StatBlock(Entry, d20.Source):
    """The numbers of a monster or a ready-made character."""

    type: CreatureType = "humanoid"
    """Its creature type."""
    size: Size = "medium"
    """Its size."""
    body: Some[Id] = HUMANOID
    """Its equipment slots."""

    classes: dict[Id, int] = NOTHING
    """Its level in each class."""
    cr: float = Field(default=0, ge=0, le=30)
    """Its challenge rating."""
    xp: int = Field(default=0, ge=0)
    """What beating it is worth."""

    hp: int = Field(ge=1, le=9999)
    """Its Hit Point maximum."""
    ac: int | None = Field(default=None, ge=1, le=40)
    """A finished number. Without it, AC comes from Dexterity and what is worn."""
    speed: int = Field(default=30, ge=0, le=500)
    """Its walking Speed, in feet."""
    fly: int = Field(default=0, ge=0, le=500)
    """Its Fly Speed, which is its Speed wherever it is the faster."""
    swim: int = Field(default=0, ge=0, le=500)
    """Its Swim Speed, which is its Speed in water if it is the faster."""
    climb: int = Field(default=0, ge=0, le=500)
    """Its Climb Speed, which is only shown."""
    burrow: int = Field(default=0, ge=0, le=500)
    """Its Burrow Speed, which is only shown."""
    senses: dict[Sense, PositiveInt] = NOTHING
    """Ranges in feet."""
    initiative: int | None = None
    """A finished bonus, where it is not the Dexterity modifier."""
    saves: Some[Ability] = ()
    """The saving throws that it is proficient in."""
    skills: Some[Id] = ()
    """The skills that it is proficient in."""
    expertise: Some[Id] = ()
    """The skills in which its proficiency counts twice."""
    resistances: Some[Id] = ()
    """Damage types."""
    vulnerabilities: Some[Id] = ()
    """Damage types."""
    immunities: Some[Id] = ()
    """Damage types and conditions."""

    features: Some[Id] = ()
    """Ids from `features`."""
    traits: Annotated[Table[Effect], DEFERRABLE] = NOTHING
    """Features that no other creature shares."""
    powers: Annotated[Table[Power], DEFERRABLE] = NOTHING
    """Its attacks and other actions, by id."""
    pools: Table[Pool] = NOTHING
    """Uses that its powers share, by id."""

    spells: Some[Id] = ()
    """The spells that it casts with slots."""
    spell_ability: Ability | None = None
    """The ability that it casts with."""
    slots: tuple[int, ...] | None = Field(default=None, max_length=9)
    """Spell slots by level, where they are not what its classes give."""
    training: Some[Id] = ()
    """Armor and weapons, beside what its classes give."""
    masteries: Some[Id] = ()
    """The weapons whose mastery it can use."""
    gear: dict[Id, PositiveInt] = NOTHING
    """What it starts with. It wears what it can."""
    gold: int = Field(default=0, ge=0)
    """Its purse, in GP."""

    @property
    def level(self) -> int:
        return sum(self.classes.values())
