"""Recipes, machines and tools."""

from innkeep_bot.ui.features import Feature

feature = Feature()
