"""Whose turn it is, what is left of it, and each creature's own clocks."""

from . import economy, sides
from .acting import Acting, actor, check_cue, claim, limit, mark, marked, played_now, use_up_card
from .clocks import in_fight, join_round, leave_round, pass_time, story_time, world_time
from .state import (
    ClockChanged,
    Overridden,
    Round,
    Side,
    Timeline,
    TimePassed,
    TurnEnded,
    TurnStarted,
    system,
)

__all__ = [
    "Acting",
    "ClockChanged",
    "Overridden",
    "Round",
    "Side",
    "TimePassed",
    "Timeline",
    "TurnEnded",
    "TurnStarted",
    "actor",
    "check_cue",
    "claim",
    "economy",
    "in_fight",
    "join_round",
    "leave_round",
    "limit",
    "mark",
    "marked",
    "pass_time",
    "played_now",
    "sides",
    "story_time",
    "system",
    "use_up_card",
    "world_time",
]
