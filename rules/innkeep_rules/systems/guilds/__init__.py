"""Guilds, their spells and pools, and the XP that the world gives."""

from innkeep_rules.kernel import System

from .api import Gauge, award_xp, embody, gauges, has_class, has_race, regeneration

system = System(__package__)

__all__ = [
    "Gauge",
    "award_xp",
    "embody",
    "gauges",
    "has_class",
    "has_race",
    "regeneration",
    "system",
]
