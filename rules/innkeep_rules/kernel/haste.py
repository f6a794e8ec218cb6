"""Giving up on a decision that was meant to be quick, so that it can be made again out of the way.

The checks belong in whatever is slow, such as a search or a line of sight, and not in its callers.
They never change what is decided.
"""

from collections.abc import Callable
from contextvars import ContextVar
from typing import TypeVar

MUCH_TEXT = 100_000
"""Characters of JSON. More, such as an intricate map, is slow to parse."""

T = TypeVar("T")

_IS_LATE: ContextVar[Callable[[], bool] | None] = ContextVar("is_late", default=None)


class Lengthy(Exception):
    """The work needs more time than it was allowed."""


def in_haste(work: Callable[[], T], is_late: Callable[[], bool]) -> T:
    """Raises Lengthy if it finds on the way that it `is_late`."""
    token = _IS_LATE.set(is_late)
    try:
        return work()
    finally:
        _IS_LATE.reset(token)


def take_time() -> None:
    """What follows is too long to be done in haste."""
    if _IS_LATE.get():
        raise Lengthy


def mind_the_time() -> None:
    """For each round of a loop that can be long."""
    if (is_late := _IS_LATE.get()) and is_late():
        raise Lengthy
