"""The cards for building a character and keeping it up. Their commands are under /char."""

from . import earning, upkeep, vouching
from .arrivals import ReadCharacter
from .balances import ReadBalances
from .cards import feature

__all__ = ["ReadBalances", "ReadCharacter", "earning", "feature", "upkeep", "vouching"]
