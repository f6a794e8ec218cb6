"""What is worked out from records is kept until they change."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar, TypeVarTuple

from .haste import mind_the_time
from .turn import Turn

T = TypeVar("T")
Keys = TypeVarTuple("Keys")
OfAKey = Callable[[Turn, str], T]


def derived(work_out: OfAKey[T]) -> OfAKey[T]:
    """Remember a function of one key's records until one of them changes."""

    @wraps(work_out)
    def remembered(turn: Turn, key: str) -> T:
        known: dict[object, T] = turn.slices(key).derived
        if work_out not in known:
            known[work_out] = work_out(turn, key)
        return known[work_out]

    return remembered


def steady(work_out: OfAKey[T]) -> OfAKey[T]:
    """Like `derived`, for a function that reads no restless record. It is nearly always known."""

    @wraps(work_out)
    def remembered(turn: Turn, key: str) -> T:
        try:
            return turn.draft[key].steady[work_out]  # type: ignore[no-any-return]
        except KeyError:
            known: dict[object, T] = turn.slices(key).steady
        if work_out not in known:
            known[work_out] = work_out(turn, key)
        return known[work_out]

    return remembered


def momentary(work_out: Callable[[Turn, *Keys], T]) -> Callable[[Turn, *Keys], T]:
    """Remember a function of many keys' records until the turn next changes any, or its scene."""

    @wraps(work_out)
    def remembered(turn: Turn, *keys: *Keys) -> T:
        known: dict[object, T] = turn.memo
        if (question := (work_out, keys)) not in known:
            mind_the_time()
            known[question] = work_out(turn, *keys)
        return known[question]

    return remembered
