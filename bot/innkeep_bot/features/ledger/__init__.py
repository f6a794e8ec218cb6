"""Every change to XP, coin and items."""

from innkeep_bot.ui.features import Feature

feature = Feature()
