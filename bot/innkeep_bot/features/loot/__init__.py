"""Treasure to claim, the party's stash, and trades."""

from innkeep_bot.ui.features import Feature

feature = Feature()
