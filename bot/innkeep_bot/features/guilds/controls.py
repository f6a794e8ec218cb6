"""Buttons and menus. Each names its character, which is blank for a member who has none."""

from innkeep_bot.ui.features import Feature, Press
from innkeep_rules.kernel import Intent
from innkeep_rules.systems.guilds import ChangeGuild, Permit, SetAllowances, ShowGuilds

feature = Feature()


@feature.control("guilds", private=True)
def open_guilds(_press: Press, creature: str) -> Intent:
    """For other features' cards, which it leaves as they are."""
    return ShowGuilds(actor=creature)


@feature.control("guild", private=True, in_place=True)
def browse(press: Press, creature: str) -> Intent:
    """As a menu it opens one guild, and as a button it goes back to them all."""
    return ShowGuilds(actor=creature, guild="".join(press.values))


@feature.control("membership", private=True, in_place=True)
def change(_press: Press, creature: str, how: str, guild: str) -> Intent:
    return ChangeGuild(actor=creature, how=how, guild=guild)


@feature.control("allowances", private=True, in_place=True)
def set_allowances(press: Press, creature: str) -> Intent:
    return SetAllowances(actor=creature, allowed=press.values)


@feature.control("permit", private=True, in_place=True)
def permit(_press: Press, creature: str, permitted: str) -> Intent:
    return Permit(actor=creature, permitted=permitted)
