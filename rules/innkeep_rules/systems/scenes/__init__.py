"""Tables: which creatures sit in which channel, and finding them by name."""

from .finding import (
    at_table,
    controls,
    find,
    gm_targets,
    in_view,
    named_by_caller,
    own_character,
    targets,
    without_the_unseen,
)
from .seating import Scene, Seat, Seated, Unseated, channel_of, is_here, scene_key, seat, system

__all__ = [
    "Scene",
    "Seat",
    "Seated",
    "Unseated",
    "at_table",
    "channel_of",
    "controls",
    "find",
    "gm_targets",
    "in_view",
    "is_here",
    "named_by_caller",
    "own_character",
    "scene_key",
    "seat",
    "system",
    "targets",
    "without_the_unseen",
]
