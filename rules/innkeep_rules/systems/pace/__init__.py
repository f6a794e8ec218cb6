"""How long a turn may take, and what happens for those who are away."""

from innkeep_rules.kernel import System

system = System(__package__)
