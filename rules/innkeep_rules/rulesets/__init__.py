"""The contract that a game's arithmetic meets, and the rulesets that meet it."""

from .contract import Ruleset

__all__ = ["Ruleset"]
