"""/map, and moving and aiming on it."""

from innkeep_bot.ui.features import Feature

feature = Feature()
