"""Attack rolls."""

from .attacking import AttackRolled
from .senses import SHROUDS, sees, system

__all__ = ["SHROUDS", "AttackRolled", "sees", "system"]
