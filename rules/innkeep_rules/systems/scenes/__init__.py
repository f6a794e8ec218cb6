"""Tables: which creatures sit in which channel, and finding them by name."""

from .finding import UNSEEN, at_table, controls, find, gm_targets, in_view, own_character, targets
from .seating import Scene, Seat, Seated, Unseated, channel_of, is_here, scene_key, seat, system

__all__ = [
    "UNSEEN",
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
    "own_character",
    "scene_key",
    "seat",
    "system",
    "targets",
]
