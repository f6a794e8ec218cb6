"""Tables: which creatures sit in which channel, and finding them by name."""

from .finding import at_table, controls, find, gm_targets, own_character, targets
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
    "is_here",
    "own_character",
    "scene_key",
    "seat",
    "system",
    "targets",
]
