"""A server's maps, and what a GM does to the one in play."""

from innkeep_rules.kernel import System

system = System(__package__)
