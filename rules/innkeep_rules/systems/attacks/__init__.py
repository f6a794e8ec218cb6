"""Attack rolls."""

from .attacking import AttackRolled
from .senses import sees, system

__all__ = ["AttackRolled", "sees", "system"]
