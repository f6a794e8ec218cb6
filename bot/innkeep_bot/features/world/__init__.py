"""Rooms, those who live in them, and the tick that moves them."""

from innkeep_bot.ui.features import Feature

feature = Feature()
