"""A map's picture and its text."""

from innkeep_bot.ui.features import Feature

feature = Feature()
