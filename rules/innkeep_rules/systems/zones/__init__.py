"""Areas that last: auras, clouds and walls."""

from innkeep_rules.kernel import System

system = System(__package__)
