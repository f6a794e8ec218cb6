from datetime import datetime
from zoneinfo import ZoneInfo

import discord
import pytest

from innkeep_bot.features.setup.time_zones import time_zone
from innkeep_rules.kernel import Refused
from innkeep_rules.systems.settings.quiet import read_hours
from tests.bot.reading import labels, text


def wall(when, zone):
    return int(datetime.fromisoformat(when).replace(tzinfo=ZoneInfo(zone)).timestamp())


@pytest.mark.parametrize(
    ("zone", "quiet", "start", "hours", "end"),
    [
        ("UTC", "23:00-08:00", "2027-01-10 12:00", 2, "2027-01-10 14:00"),
        ("UTC", "11pm to 8am", "2027-01-10 02:00", 2, "2027-01-10 10:00"),
        ("Asia/Kathmandu", "9-17", "2027-01-10 08:00", 20, "2027-01-11 20:00"),
        ("America/New_York", "23-8", "2027-03-13 22:00", 2, "2027-03-14 09:00"),
        ("America/New_York", "23-8", "2040-11-03 22:00", 2, "2040-11-04 09:00"),
        ("America/New_York", "9-17", "2027-03-13 17:00", 16, "2027-03-14 18:00"),
        ("Europe/London", "1:30-8", "2027-03-28 00:00", 2, "2027-03-28 09:00"),
        ("Australia/Lord_Howe", "23-8", "2027-10-02 22:00", 2, "2027-10-03 09:00"),
    ],
)
def test_quiet_hours_keep_to_the_local_clock(zone, quiet, start, hours, end):
    numbers = time_zone(zone, wall("2027-01-01", "UTC"))

    assert read_hours(quiet).after(numbers, wall(start, zone), hours * 3600) == wall(end, zone)


@pytest.mark.parametrize("typed", ["night", "8-8", "25-3", "13pm-2am", "8:00-7:30"])
def test_hours_that_make_no_sense_are_refused(typed):
    with pytest.raises(Refused, match="Try 23:00-08:00"):
        read_hours(typed)


async def test_one_card_shows_and_changes_the_settings(inn):
    assert "need a time" in (await inn.slash(inn.gm, "setup", quiet_hours="23-8")).content
    assert "time zone" in (await inn.slash(inn.gm, "setup", time_zone="Narnia")).content
    assert "Only a GM" in (await inn.slash(inn.player, "setup")).content
    assert await inn.suggestions(inn.gm, "setup", "time_zone", "new y") == ["America/New York"]

    card = await inn.slash(inn.gm, "setup", quiet_hours="11pm-8am", time_zone="new york")
    await inn.pick(inn.gm, card, "Play by post, side initiative")

    assert "23:00–08:00, America/New" in text(card)
    assert "**New fights**: Play by post, side initiative" in text(card)
    assert "none is missing" in text(card)


async def test_the_card_names_missing_permissions_and_what_they_break(inn):
    def closed(name, **denied):
        everyone = {inn.server.default_role: discord.PermissionOverwrite(**denied)}
        return inn.server.create_text_channel(name, overwrites=everyone)

    inn.channel, log = closed("bare", attach_files=False), closed("log", send_messages=False)

    card = text(await inn.slash(inn.gm, "setup", log_channel=log))

    assert "**Attach Files** here: maps" in card
    assert f"**Send Messages** in <#{log.id}>: nothing is logged" in card


async def test_a_module_hides_its_commands_under_other_groups_too(inn):
    await inn.pick(inn.gm, await inn.slash(inn.gm, "setup"), "Maps")

    assert "Loot module is off" in (await inn.slash(inn.gm, "gm loot", coin="5 gp")).content
    assert "stash" not in text(await inn.slash(inn.player, "help", command="bag"))


async def test_a_module_that_is_off_is_refused_and_not_offered(inn):
    await inn.slash(inn.gm, "atlas blank", columns=8, rows=8)
    assert "Move" in labels(await inn.duel())
    card = await inn.slash(inn.gm, "setup")

    await inn.pick(inn.gm, card, "Triggers")

    assert "Maps module is off" in (await inn.slash(inn.player, "map")).content
    assert "Maps module is off" in (await inn.slash(inn.gm, "atlas list")).content
    assert "Move" not in labels(await inn.slash(inn.player, "play"))
    assert "/atlas" not in text(await inn.slash(inn.player, "help", command="atlas"))

    await inn.pick(inn.gm, card, "Maps")

    assert "Triggers module is off" in (await inn.slash(inn.gm, "trigger add")).content
    assert "module" not in text(await inn.slash(inn.player, "interact"))
    assert (await inn.slash(inn.player, "map")).attachments
