"""Treasure to claim, the party's stash, and trades."""

from innkeep_rules.kernel import System

system = System(__package__)
