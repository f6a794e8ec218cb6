"""A campaign's notes, and the story so far."""

from innkeep_rules.kernel import System

system = System(__package__)
