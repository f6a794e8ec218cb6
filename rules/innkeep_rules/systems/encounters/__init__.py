"""Saved fights, and how they would go."""

from innkeep_rules.kernel import System

system = System(__package__)
