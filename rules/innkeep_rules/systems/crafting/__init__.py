"""Recipes, machines and tools."""

from innkeep_rules.kernel import System

system = System(__package__)
