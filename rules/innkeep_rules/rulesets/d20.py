"""The arithmetic of D&D's fifth edition, and where the systems tell 2024 from 2014."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Literal, NamedTuple

from pydantic import BaseModel, ConfigDict, Field

from innkeep_rules.dice import Dice

Ability = Literal["str", "dex", "con", "int", "wis", "cha"]
Mode = Literal["normal", "advantage", "disadvantage"]
Score = Annotated[int, Field(ge=1, le=30)]

ABILITIES: dict[Ability, str] = {
    "str": "strength",
    "dex": "dexterity",
    "con": "constitution",
    "int": "intelligence",
    "wis": "wisdom",
    "cha": "charisma",
}


class Source(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    scores: tuple[Score, Score, Score, Score, Score, Score] = (10, 10, 10, 10, 10, 10)
    """Strength, Dexterity, Constitution, Intelligence, Wisdom and Charisma."""
    proficiency: int = Field(default=2, ge=2, le=9)
    """Its proficiency bonus."""


class Check(NamedTuple):
    score: int
    proficient: bool = False
    proficiency: int = 2
    mode: Mode = "normal"


class Result(NamedTuple):
    faces: tuple[int, ...]
    die: int
    modifier: int
    proficiency: int
    total: int


def modifier(score: int) -> int:
    return (score - 10) // 2


def proficiency_at(level: int) -> int:
    return 2 + (level - 1) // 4


def counted(faces: tuple[int, ...], mode: Mode) -> int:
    return min(faces) if mode == "disadvantage" else max(faces)


@dataclass(eq=False)
class D20:
    """Its fields are the rules that no content can say. Their defaults are those of 2024."""

    id: str = "innkeep:d20-2024"
    title: str = "D&D 2024 (SRD 5.2.1)"
    schema_version: int = 1
    family: str = "d20"
    packs: tuple[str, ...] = ("srd-2024", "starter")
    year: int = 2024

    surprise: Literal["initiative", "turn"] = "initiative"
    """What the surprised pay with."""
    spell_limit: Literal["one slot", "bonus action"] = "one slot"
    """One slot a turn; or, beside a Bonus Action spell, only cantrips that take an action."""
    countered_slot_is_kept: bool = True
    half_casters_round_up: bool = True
    knockout_hp: int = 1
    too_heavy: str = "{ability} < 13"
    """When a Heavy weapon has Disadvantage. `ability` is the score that wields it."""
    has_masteries: bool = True
    shields_need_training: bool = True
    """For their AC. Otherwise an untrained one hampers, as armor does."""
    every_creature_hinders: bool = False
    """Whether allies and the Tiny are Difficult Terrain, and the Incapacitated bar the way."""
    dragging_halves_speed: bool = False
    hit_dice_regained: Literal["all", "half"] = "all"
    long_rests_resume: bool = True
    has_builder: bool = True
    """Whether characters can be made and levelled up by question and answer."""

    def validate(self, source: Mapping[str, object]) -> Source:
        return Source.model_validate(source)

    def derive(self, source: Source) -> Mapping[str, int]:
        scores = dict(zip(ABILITIES.values(), source.scores, strict=True))
        return {**scores, "proficiency": source.proficiency, "attacks": 1}

    def resolve_check(self, check: Check, dice: Dice) -> Result:
        if not 1 <= check.score <= 30:
            raise ValueError(f"A score runs from 1 to 30, not {check.score}.")
        if not 2 <= check.proficiency <= 9:
            raise ValueError(f"A proficiency bonus runs from 2 to 9, not {check.proficiency}.")
        faces = (dice(20),) if check.mode == "normal" else (dice(20), dice(20))
        die = counted(faces, check.mode)
        bonus = modifier(check.score)
        proficiency = check.proficiency if check.proficient else 0
        return Result(faces, die, bonus, proficiency, die + bonus + proficiency)


D20_2024 = D20()
D20_2014 = D20(
    id="innkeep:d20-2014",
    title="D&D 2014 (SRD 5.1)",
    packs=(*D20_2024.packs, "srd-2014"),
    year=2014,
    surprise="turn",
    spell_limit="bonus action",
    countered_slot_is_kept=False,
    half_casters_round_up=False,
    knockout_hp=0,
    too_heavy="size < 2",
    has_masteries=False,
    shields_need_training=False,
    every_creature_hinders=True,
    dragging_halves_speed=True,
    hit_dice_regained="half",
    long_rests_resume=False,
    has_builder=False,
)
EDITIONS: tuple[D20, ...] = (D20_2024, D20_2014)
"""The first is the default."""


def edition(ruleset: object) -> D20:
    """A ruleset that is not D&D has the defaults."""
    return ruleset if isinstance(ruleset, D20) else D20_2024


def is_dnd(ruleset: object) -> bool:
    """What a system or feature `serves` if it belongs to D&D, of either edition."""
    return isinstance(ruleset, D20)
