"""What is left of the game under a ruleset that is not D&D, for its own systems to build on."""

from .parts import system

__all__ = ["system"]
