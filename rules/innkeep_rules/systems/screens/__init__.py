"""What a GM keeps from the players."""

from innkeep_rules.kernel import System

system = System(__package__)
