"""Plots, crops and animals."""

from innkeep_bot.ui.features import Feature

feature = Feature()
