"""D20 Tests: ability checks and saving throws, and the roll that attacks share with them."""

from . import check_ops
from .contests import passive_perception
from .glancing import glancing_damage
from .onlookers import system
from .rolling import D20Roll, Kind, Term, best_of, bonus_of, roll_d20
from .testing import ASKED_FOR, HOPELESS, Test, TestRolled

__all__ = [
    "ASKED_FOR",
    "HOPELESS",
    "D20Roll",
    "Kind",
    "Term",
    "Test",
    "TestRolled",
    "best_of",
    "bonus_of",
    "check_ops",
    "glancing_damage",
    "passive_perception",
    "roll_d20",
    "system",
]
