"""Recipes, machines and tools."""

from innkeep_rules.kernel import System

from .tools import tool_level, wield

system = System(__package__)

__all__ = ["system", "tool_level", "wield"]
