"""A scene's map, as each viewer may see it."""

from innkeep_rules.kernel import System

system = System(__package__)
