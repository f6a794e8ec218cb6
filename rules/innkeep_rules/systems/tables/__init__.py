"""Roll tables."""

from innkeep_rules.kernel import System

system = System(__package__)
