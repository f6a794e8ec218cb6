"""A campaign's notes, and the story so far."""

from innkeep_bot.ui.features import Feature

feature = Feature()
