"""Rooms that have a grid, and the routes between them."""

from innkeep_rules.kernel import System

system = System(__package__)
