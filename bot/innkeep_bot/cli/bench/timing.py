"""Compares CPU times in a way that survives a machine whose speed drifts."""

import gc
from collections.abc import Callable
from statistics import median
from time import process_time

Work = Callable[[], object]


def cpu_ratio(ours: Work, theirs: Work, *, rounds: int = 9, seconds: float = 0.03) -> float:
    """The CPU time of one call of `ours` ÷ one call of `theirs`: the median over several rounds.

    Each round times one and then the other, for about `seconds` each. Both are warmed up first,
    and are called an unknown number of times.
    """
    our_calls, their_calls = _calls_to_fill(ours, seconds), _calls_to_fill(theirs, seconds)
    return median(
        seconds_per_call(ours, our_calls) / seconds_per_call(theirs, their_calls)
        for _ in range(rounds)
    )


def _calls_to_fill(work: Work, seconds: float) -> int:
    work()
    calls = 1
    while (each := seconds_per_call(work, calls)) * calls < seconds / 2:
        calls *= 4
    return max(1, round(seconds / each))


def seconds_per_call(work: Work, calls: int) -> float:
    gc.collect(1)  # so that neither side pays for the other's garbage
    start = process_time()
    for _ in range(calls):
        work()
    return (process_time() - start) / calls
