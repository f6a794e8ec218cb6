"""Saved fights, and how they would go."""

from innkeep_bot.ui.features import Feature

feature = Feature()
