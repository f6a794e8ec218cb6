"""Telling what happened to creatures, whoever caused it, and showing the arithmetic."""

from . import effects, health, powers, rolls, surroundings
from .feature import feature

__all__ = ["effects", "feature", "health", "powers", "rolls", "surroundings"]
