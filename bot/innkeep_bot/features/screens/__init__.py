"""What a GM keeps from the players."""

from innkeep_bot.ui.features import Feature

feature = Feature()
