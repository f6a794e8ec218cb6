"""Rooms that have a grid, and the routes between them."""

from innkeep_bot.ui.features import Feature

feature = Feature()
