"""Triggers that a GM sets in a scene."""

from innkeep_rules.kernel import System

system = System(__package__)
