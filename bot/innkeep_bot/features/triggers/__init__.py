"""/trigger: traps and other things that happen by themselves."""

from innkeep_bot.ui.features import Feature

feature = Feature()
