"""Stock, buying, selling and chests."""

from innkeep_bot.ui.features import Feature

feature = Feature()
