"""A newcomer's first errand, by taps alone."""

import pytest

from innkeep_rules.kernel import timers
from tests.bot.reading import text
from tests.bot.test_world import until, walk


@pytest.mark.parametrize(
    ("guild", "news"),
    [("Hammermen", "rises to level 2."), ("Ringers", "rises to level 2 and learns Muffle.")],
)
async def test_the_first_errand_brings_a_guild_level(inn, monkeypatch, guild, news):
    monkeypatch.setattr(timers, "_keyed_dice", lambda _key: lambda sides: min(12, sides))
    me = inn.player
    await inn.slash(me, "char pregen", class_="fighter", name="Mira")
    await inn.click(me, await inn.pick(me, await inn.slash(me, "guild"), guild), "Join")
    card = await inn.slash(me, "explore")
    await walk(inn, me, card, "Into the inn")
    await inn.pick(me, card, "Talk to Dorcas Pell")
    await walk(inn, me, card, "Down")
    assert text(card).count("Too fat") == 1
    await until(inn, card, "20 of 50 XP")
    await walk(inn, me, card, "Up")

    assert news in text(await inn.pick(me, card, "Talk to Dorcas Pell"))
