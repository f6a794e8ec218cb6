"""Telling what happened to creatures, whoever caused it, and showing the arithmetic."""

from . import effects, health, rolls, surroundings
from .feature import feature

__all__ = ["effects", "feature", "health", "rolls", "surroundings"]
