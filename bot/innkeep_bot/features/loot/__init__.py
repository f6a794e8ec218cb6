"""Treasure to claim, the party's stash, and trades. Their commands are under /bag and /gm."""

from . import stashes, trades
from .piles import feature

__all__ = ["feature", "stashes", "trades"]
