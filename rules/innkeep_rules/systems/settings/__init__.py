"""What a server's GMs have chosen, and the pause."""

from .deadlines import (
    DEADLINES,
    SetClock,
    Stretch,
    later,
    on_the_wall,
    reaction_deadline,
    read_wait,
)
from .modules import is_on, refuse_if_off
from .options import Configure, Configured, Pause, Paused
from .quiet import QuietHours, TimeZone
from .state import Options, Pace, Tempo, system

__all__ = [
    "DEADLINES",
    "Configure",
    "Configured",
    "Options",
    "Pace",
    "Pause",
    "Paused",
    "QuietHours",
    "SetClock",
    "Stretch",
    "Tempo",
    "TimeZone",
    "is_on",
    "later",
    "on_the_wall",
    "reaction_deadline",
    "read_wait",
    "refuse_if_off",
    "system",
]
