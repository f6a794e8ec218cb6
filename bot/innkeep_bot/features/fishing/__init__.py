"""Waters and what bites in them."""

from innkeep_bot.ui.features import Feature

feature = Feature()
