"""What waits for a GM to read it."""

from innkeep_rules.kernel import System

system = System(__package__)
