"""The `when` of modifiers, triggers and ops: `melee and not target.prone or margin < 5`."""

import re
from functools import lru_cache
from typing import Annotated, NamedTuple

from pydantic import AfterValidator

from .formulas import any_value, expression

_WORD = re.compile(r"(?:(self|target|source)\.)?([\w-]+)")


class Atom(NamedTuple):
    wanted: bool
    about: str
    """`self`, `target`, `source`, `situation` or `comparison`."""
    text: str


@lru_cache(maxsize=4096)
def clauses(condition: str) -> tuple[tuple[Atom, ...], ...]:
    """The alternatives, each of which holds if all its atoms do. `and` binds tighter than `or`."""
    return tuple(
        tuple(_atom(part.strip()) for part in clause.split(" and "))
        for clause in " ".join(condition.split()).split(" or ")
    )


def _atom(part: str) -> Atom:
    text = part.removeprefix("not ")
    if any(sign in text for sign in "<>="):
        expression(text, any_value)
        return Atom(text == part, "comparison", text)
    word = _WORD.fullmatch(text)
    if not word:
        raise ValueError(f"“{part}” is not a word or a comparison; join them with and, or, not")
    return Atom(text == part, word[1] or "situation", word[2])


def _checked(condition: str) -> str:
    clauses(condition)
    return condition


Condition = Annotated[str, AfterValidator(_checked)]
