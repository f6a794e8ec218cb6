"""The one calculation of every number, from a creature's stat block, gear and effects."""

from . import innate
from .assembling import profile
from .breakdown import Breakdown, Change
from .context import CONCENTRATION, Context, Link, Origin, Rider
from .profile import Profile, per_powers
from .reading import holds, is_able, is_blocked, read, scope, settled
from .state import ACQUIRED, FEATURES, INNATE, MEASURES, QUESTIONS, VALUES, Reshaped, system
from .traits import Grant, Rank, Trait

__all__ = [
    "ACQUIRED",
    "CONCENTRATION",
    "FEATURES",
    "INNATE",
    "MEASURES",
    "QUESTIONS",
    "VALUES",
    "Breakdown",
    "Change",
    "Context",
    "Grant",
    "Link",
    "Origin",
    "Profile",
    "Rank",
    "Reshaped",
    "Rider",
    "Trait",
    "holds",
    "innate",
    "is_able",
    "is_blocked",
    "per_powers",
    "profile",
    "read",
    "scope",
    "settled",
    "system",
]
