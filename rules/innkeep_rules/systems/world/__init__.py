"""Rooms, those who live in them, and the tick that moves them."""

from innkeep_rules.kernel import System

system = System(__package__)
