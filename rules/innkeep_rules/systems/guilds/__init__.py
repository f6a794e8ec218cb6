"""Guilds, their spells and pools, and the XP that the world gives."""

from innkeep_rules.kernel import System

system = System(__package__)
