"""/content: a server's own packs."""

from innkeep_bot.ui.features import Feature

feature = Feature()
