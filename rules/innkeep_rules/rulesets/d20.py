"""The arithmetic of the 2024 rules (SRD 5.2.1, pages 5 to 8)."""

from collections.abc import Mapping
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
    """In the order of `ABILITIES`."""
    proficiency: int = Field(default=2, ge=2, le=9)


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


class D20:
    id = "innkeep:d20-2024"
    title = "D&D 2024 (SRD 5.2.1)"
    schema_version = 1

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
