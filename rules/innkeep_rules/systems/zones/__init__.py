"""Areas that last: auras, clouds and walls."""

from . import clearing, hindering, shifting
from .commands import MakeAura
from .extent import Live, here
from .state import ZoneLaid, Zones, system

__all__ = [
    "Live",
    "MakeAura",
    "ZoneLaid",
    "Zones",
    "clearing",
    "here",
    "hindering",
    "shifting",
    "system",
]
