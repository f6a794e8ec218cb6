"""Adventures that the bot runs."""

from innkeep_bot.ui.features import Feature

feature = Feature()
