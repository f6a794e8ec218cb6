"""Waters and what bites in them."""

from innkeep_rules.kernel import System

system = System(__package__)
