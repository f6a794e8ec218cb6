"""How long a turn may take, and what happens for those who are away."""

from innkeep_bot.ui.features import Feature

feature = Feature()
