"""What is worked out from one key's records is kept with them, until they change."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar

from .state import DERIVED, STEADY
from .turn import Turn

T = TypeVar("T")
OfAKey = Callable[[Turn, str], T]


def derived(work_out: OfAKey[T]) -> OfAKey[T]:
    """Remember a function of one key's records until one of them changes."""
    return _remembered_in(DERIVED, work_out)


def steady(work_out: OfAKey[T]) -> OfAKey[T]:
    """Like `derived`, for a function that reads no restless record."""
    return _remembered_in(STEADY, work_out)


def _remembered_in(memo: int, work_out: OfAKey[T]) -> OfAKey[T]:
    @wraps(work_out)
    def remembered(turn: Turn, key: str) -> T:
        known: dict[object, T] = turn.draft[key].memos[memo]
        if work_out not in known:
            known[work_out] = work_out(turn, key)
        return known[work_out]

    return remembered
