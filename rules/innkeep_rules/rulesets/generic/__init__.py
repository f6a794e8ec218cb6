"""A ruleset with no fields of its own. A GM's `Game` says what they are."""

from .checks import Check, Kind, Result
from .formulas import filled, key_of, starts_with_a_name
from .game import Game
from .ruleset import Generic

__all__ = ["Check", "Game", "Generic", "Kind", "Result", "filled", "key_of", "starts_with_a_name"]
