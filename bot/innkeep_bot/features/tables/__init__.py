"""Roll tables."""

from innkeep_bot.ui.features import Feature

feature = Feature()
