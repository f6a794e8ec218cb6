"""The calendar, its nights and its weather."""

from innkeep_rules.kernel import System

system = System(__package__)
