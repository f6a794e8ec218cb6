"""The GMs' inbox."""

from innkeep_bot.ui.features import Feature

feature = Feature()
