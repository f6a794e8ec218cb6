"""Spans of wall time in which nobody could play."""

from collections.abc import Iterable

MOST_KEPT = 50

Outage = tuple[int, int]


def with_another(outages: Iterable[Outage], start: int, end: int) -> list[Outage]:
    """The shortest make room, so that no run of restarts can make a month down count as up."""
    # If the clock went back, what it had dated later than `end` never happened.
    kept = [(since, min(until, end)) for since, until in outages if since < end]
    if len(kept) >= MOST_KEPT:
        kept.remove(min(kept, key=lambda outage: outage[1] - outage[0]))
    return [*kept, (start, end)] if start < end else kept


def seconds_since(wall: int, outages: Iterable[Outage]) -> int:
    return sum(max(0, end - max(start, wall)) for start, end in outages)
