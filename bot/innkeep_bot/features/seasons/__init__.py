"""The calendar, its nights and its weather."""

from innkeep_bot.ui.features import Feature

feature = Feature()
