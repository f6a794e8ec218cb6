"""Guilds, their spells and pools, and the XP that the world gives."""

from innkeep_bot.ui.features import Feature

feature = Feature()
