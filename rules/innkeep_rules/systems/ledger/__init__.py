"""Every change to XP, coin and items."""

from innkeep_rules.kernel import System

system = System(__package__)
