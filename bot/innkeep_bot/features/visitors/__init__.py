"""/paste: a monster from its stat block."""

from .form import feature

__all__ = ["feature"]
