"""/atlas: a GM's maps."""

from innkeep_bot.ui.features import Feature

feature = Feature()
