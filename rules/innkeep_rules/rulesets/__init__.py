"""The contract that a game's arithmetic meets, and the rulesets that meet it."""

from .contract import AnyRuleset, Ruleset
from .d20 import EDITIONS, is_dnd
from .generic import Generic

RULESETS: tuple[AnyRuleset, ...] = (*EDITIONS, Generic())
DEFAULT = RULESETS[0]

__all__ = ["DEFAULT", "RULESETS", "AnyRuleset", "Ruleset", "is_dnd"]
