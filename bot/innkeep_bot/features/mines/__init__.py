"""Floors that go down."""

from innkeep_bot.ui.features import Feature

feature = Feature()
