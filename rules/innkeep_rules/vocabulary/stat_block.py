"""The numbers of a creature as they are written down, for monsters and characters alike."""

from pydantic import Field, PositiveInt

from innkeep_rules.rulesets import d20
from innkeep_rules.rulesets.d20 import Ability

from .nouns import Effect, Entry, Pool, Power
from .terms import CreatureType, Id, Sense, Size, Some, Table

HUMANOID = (
    "hand", "hand", "armor", "head", "neck", "cloak", "gloves", "bracers", "belt", "feet",
    "ring", "ring",
)  # fmt: skip


class StatBlock(Entry, d20.Source):
    type: CreatureType = "humanoid"
    size: Size = "medium"
    body: Some[Id] = HUMANOID
    """Its equipment slots."""

    classes: dict[Id, int] = {}
    cr: float = Field(default=0, ge=0, le=30)
    xp: int = Field(default=0, ge=0)

    hp: int = Field(ge=1, le=9999)
    ac: int | None = Field(default=None, ge=1, le=40)
    """A finished number. Without it, AC comes from Dexterity and what is worn."""
    speed: int = Field(default=30, ge=0, le=500)
    fly: int = Field(default=0, ge=0, le=500)
    """Its Fly Speed, which is its Speed wherever it is the faster."""
    swim: int = Field(default=0, ge=0, le=500)
    """Its Swim Speed, which is its Speed in water if it is the faster."""
    climb: int = Field(default=0, ge=0, le=500)
    burrow: int = Field(default=0, ge=0, le=500)
    senses: dict[Sense, PositiveInt] = {}
    """Ranges in feet."""
    initiative: int | None = None
    """A finished bonus, where it is not the Dexterity modifier."""
    saves: Some[Ability] = ()
    skills: Some[Id] = ()
    expertise: Some[Id] = ()
    resistances: Some[Id] = ()
    vulnerabilities: Some[Id] = ()
    immunities: Some[Id] = ()

    features: Some[Id] = ()
    traits: Table[Effect] = {}
    """Features that no other creature shares."""
    powers: Table[Power] = {}
    pools: Table[Pool] = {}

    spells: Some[Id] = ()
    spell_ability: Ability | None = None
    slots: tuple[int, ...] | None = Field(default=None, max_length=9)
    """Spell slots by level, where they are not what its classes give."""
    training: Some[Id] = ()
    """Armor and weapons, beside what its classes give."""
    masteries: Some[Id] = ()
    gear: dict[Id, PositiveInt] = {}
    """What it starts with. It wears what it can."""
    gold: int = Field(default=0, ge=0)

    @property
    def level(self) -> int:
        return sum(self.classes.values())
