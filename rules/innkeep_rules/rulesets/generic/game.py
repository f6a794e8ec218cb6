"""A game as its GM writes it. Each line is the same in a file and in the form."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Annotated, NamedTuple, Self

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from innkeep_rules.dice import DiceError, read

from .checks import read_method
from .formulas import key_of, vet

MOST_ATTRIBUTES, MOST_DERIVED, MOST_POOLS = 60, 25, 12
LONGEST_NAME = 30
"""Limit on generic games: the length of the name of an attribute, a derived value or a pool."""
LONGEST_FORMULA = 100
ALL_CHECKS = "checks"
"""What an effect calls every check at once."""

_NAME = re.compile(rf"[^\W\d_](?:[^\W\d]|[ '’]){{0,{LONGEST_NAME - 1}}}")
_NUMBER = r"([-+]?\d{1,4})"
_RANGE = re.compile(rf"{_NUMBER} ?(?:to|\.\.|[-–]) ?{_NUMBER}(?:,? usually {_NUMBER})?")
_COUNTS_UP = re.compile(r",? *counts up$", re.IGNORECASE)


class Range(NamedTuple):
    low: int
    high: int
    usual: int


class Pool(NamedTuple):
    most: str
    """A formula."""
    counts_up: bool
    """Whether a card shows how much is marked, and not how much is left."""


@lru_cache(maxsize=4096)
def read_range(typed: str) -> Range:
    if not (found := _RANGE.fullmatch(" ".join(typed.casefold().replace("−", "-").split()))):
        raise ValueError(f"“{typed}” is not a range. Try: 1 to 5, or: -1 to 3, usually 1")
    low, high = int(found[1]), int(found[2])
    usual = int(found[3]) if found[3] else max(low, min(high, 0))
    if not low <= usual <= high:
        raise ValueError(f"“{typed}” must run from low to high, with any usual value between")
    return Range(low, high, usual)


def read_pool(typed: str) -> Pool:
    most, counts_up = _COUNTS_UP.subn("", typed.strip())
    return Pool(most, bool(counts_up))


def _readable(by: Callable[[str], object]) -> AfterValidator:
    def checked(typed: str) -> str:
        by(typed)
        return typed

    return AfterValidator(checked)


def _as_text(value: object) -> object:
    return " ".join(str(value).split()) if type(value) in (int, str) else value


Line = Annotated[
    str,
    Field(max_length=LONGEST_FORMULA),
    BeforeValidator(_as_text, json_schema_input_type=str | int),
]


class Game(BaseModel):
    """A formula can use the attributes, and whatever is written above it."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    attributes: dict[str, Annotated[Line, _readable(read_range)]] = Field(
        default={}, max_length=MOST_ATTRIBUTES
    )
    """Each one's range and perhaps its usual value, such as `0 to 3, usually 1`."""
    derived: dict[str, Line] = Field(default={}, max_length=MOST_DERIVED)
    """Each one's formula."""
    pools: dict[str, Line] = Field(default={}, max_length=MOST_POOLS)
    """The formula of each one's size, and perhaps `counts up`."""
    check: Annotated[str, Field(max_length=300), _readable(read_method)] = "d20"
    """How a check is rolled, such as `d20`, `percentile` or `pool of d10, hits on 8`."""
    initiative: Line = "1d20"
    """What is rolled for the order of turns."""

    def ranges(self) -> dict[str, Range]:
        return {name: read_range(typed) for name, typed in self.attributes.items()}

    def formulas(self) -> Iterator[tuple[str, str]]:
        """Of derived values and of the sizes of pools, by name, in the order of working."""
        yield from self.derived.items()
        yield from ((name, read_pool(typed).most) for name, typed in self.pools.items())

    @model_validator(mode="after")
    def _can_be_worked_out(self) -> Self:
        known: list[str] = []
        for name, formula in (*((name, "0") for name in self.attributes), *self.formulas()):
            try:
                _vet_name(name, known)
                vet(formula, known)
            except ValueError as error:
                raise ValueError(f"{name[:LONGEST_NAME]}: {error}") from None
            known.append(name)
        try:
            vet(self.initiative, known, dice=True)
        except ValueError as error:
            raise ValueError(f"initiative: {error}") from None
        return self


def _vet_name(name: str, known: list[str]) -> None:
    # Folding the case of some letters, such as ß, gives a key that the name would not match.
    if not (_NAME.fullmatch(name) and name.lower() == name.casefold()):
        raise ValueError(f"a name is 1 to {LONGEST_NAME} plain letters, spaces and apostrophes")
    if key_of(name) in map(key_of, known):
        raise ValueError("two things have this name")
    try:
        read(name)
    except DiceError:
        if key_of(name) != ALL_CHECKS:
            return
    raise ValueError("that already means something in a roll or an effect; choose another name")
