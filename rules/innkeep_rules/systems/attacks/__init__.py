"""Attack rolls."""

from .attacking import AttackRolled, system

__all__ = ["AttackRolled", "system"]
