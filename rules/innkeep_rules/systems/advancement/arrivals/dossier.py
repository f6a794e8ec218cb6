"""A character as another tool's file describes it: names and finished numbers, and no ids."""

from typing import Annotated, Literal

from pydantic import Field

from innkeep_rules.kernel import Model
from innkeep_rules.rulesets.d20 import Ability, Score
from innkeep_rules.systems.advancement.exporting import MOST_OF_A_THING
from innkeep_rules.systems.advancement.state import TOP_LEVEL
from innkeep_rules.vocabulary import DamageType, Formula
from innkeep_rules.vocabulary.terms import Name, Size

Scores = tuple[Score, Score, Score, Score, Score, Score]
Bonus = Annotated[int, Field(ge=-99, le=99)]
Feet = Annotated[int, Field(ge=0, le=500)]


class Calling(Model):
    name: Name = Field(min_length=1)
    level: int = Field(ge=1, le=TOP_LEVEL)
    subclass: Name = ""
    hit_die: Literal[6, 8, 10, 12]
    casting: Literal[0, 1, 2, 3] = 0
    """How many of its levels make one level of spell slots, or 0 if none do."""
    spell_ability: Ability | None = None


class Uses(Model):
    max: int = Field(ge=1, le=999)
    recovers: Literal["short", "long", "never"]


class Named(Model):
    name: Name
    text: str = Field(default="", max_length=300)
    uses: Uses | None = None


class Spell(Named):
    level: int = Field(ge=0, le=9)
    ready: Literal["always", "prepared", "no"]


class Strike(Model):
    bonus: Bonus
    dice: Formula
    extra: Bonus
    """What is added to the dice."""
    type: DamageType
    ranged: bool = False
    range: int = Field(default=5, ge=0, le=9999)
    long_range: int | None = Field(default=None, ge=0, le=9999)


class Belonging(Named):
    count: int = Field(default=1, ge=1, le=MOST_OF_A_THING)
    equipped: bool = False
    attuned: bool = False
    armor: Literal["light", "medium", "heavy", "shield"] | None = None
    strike: Strike | None = None


class Dossier(Model):
    source: str
    edition: Literal[2014, 2024]
    name: Name
    classes: tuple[Calling, ...] = Field(min_length=1)
    """The one that it began in is first."""
    species: Name = ""
    background: Name = ""
    size: Size = "medium"
    darkvision: Feet = 0

    own_scores: Scores
    """Before its items."""
    scores: Scores
    ac: int = Field(ge=1, le=99)
    max_hp: int = Field(ge=1, le=9999)
    own_speed: Feet
    """Before its features and items."""
    speed: Feet
    initiative: Bonus
    save_bonuses: dict[Ability, Bonus]

    saves: tuple[Ability, ...] = ()
    skills: tuple[str, ...] = ()
    expertise: tuple[str, ...] = ()
    training: tuple[str, ...] = ()
    masteries: tuple[str, ...] = ()
    defences: tuple[tuple[Literal["resistances", "immunities", "vulnerabilities"], str], ...] = ()

    features: tuple[Named, ...] = ()
    spells: tuple[Spell, ...] = ()
    gear: tuple[Belonging, ...] = ()
    copper: int = Field(default=0, ge=0, le=100 * MOST_OF_A_THING)
    xp: int = Field(default=0, ge=0, le=MOST_OF_A_THING)

    doubts: tuple[str, ...] = ()
    """What was not understood, and could change a number."""
    skipped: tuple[str, ...] = ()
