import re

import discord
import pytest

from innkeep_rules.systems.fights import passing
from tests.bot.reading import labels, text

HOUR, DAY = 3600, 86_400


def pinged(message):
    return [member.id for member in getattr(message, "message", message).mentions]


def deadline(message):
    return int(re.search(r"(?:Ends|goes on) <t:(\d+):R>", text(message))[1])


async def outage(inn, seconds, *, crash=False):
    await inn.bot.heartbeat.beat()
    if crash:  # The process never gets to note when it stopped.
        await inn.bot.game.servers.shut()
    else:
        await inn.bot.put_away()
    inn.now += seconds
    inn.bot = inn.new_bot()
    await inn.env.restart_bot(inn.bot)
    await inn.pass_time(0)


@pytest.fixture
async def by_post(inn):
    await inn.pick(inn.gm, await inn.slash(inn.gm, "setup"), "Play by post, individual initiative")


@pytest.mark.usefixtures("by_post")
async def test_a_three_day_fight_with_an_absent_player_and_a_restart_during_a_reaction(inn):
    mira, bram, began = inn.player, inn.other, inn.now  # It is 08:00 in London.
    await inn.slash(inn.gm, "setup", quiet_hours="23-8", time_zone="London", turn_time="15h")
    await inn.slash(mira, "char pregen", class_="wizard", name="Mira")
    await inn.slash(bram, "char pregen", class_="fighter", name="Bram")
    await inn.slash(mira, "fight add", monster="Goblin Warrior", faces=[1])
    await inn.slash(bram, "fight join", faces=[20])
    await inn.slash(mira, "fight join", faces=[15])
    card = await inn.slash(mira, "fight next")
    assert (pinged(card), deadline(card)) == ([bram.id], began + DAY)

    await inn.pass_time(12 * HOUR)
    assert "still your turn" in text(inn.channel.last_message)
    await inn.pass_time(12 * HOUR)
    card = inn.channel.last_message
    assert "**Bram** is out of time" in text(card)
    assert pinged(card) == [mira.id]

    await inn.slash(mira, "attack", targets="Goblin", weapon="Dagger", faces=[1])
    prompt = await inn.slash(mira, "fight next", faces=[10])
    await inn.pass_time(HOUR)
    await outage(inn, 23 * HOUR, crash=True)
    assert inn.channel.last_message.id == prompt.id
    card = await inn.click(mira, await inn.click(mira, prompt, "Respond"), "Shield")
    assert "misses **Mira**" in text(card)

    await inn.pass_time(DAY)
    assert "missed 2 turns in a row" in text(inn.channel.last_message)
    end = await inn.slash(mira, "cast", spell="Magic Missile", targets="Goblin")

    assert "Victory** in 2 rounds" in text(end)
    assert inn.now - began == 3 * DAY
    await inn.pass_time(30 * DAY)
    assert inn.channel.last_message.id == end.id
    turns = [pinged(each) for each in inn.channel.history() if ", your turn" in each.content]
    assert [members[-1] for members in turns] == [bram.id, mira.id, bram.id, mira.id]


@pytest.mark.parametrize("crash", [False, True])
@pytest.mark.usefixtures("by_post")
async def test_a_deadline_stretches_by_each_outage_once(inn, crash):
    first = deadline(await inn.duel())
    await inn.pass_time(HOUR)

    await outage(inn, 2 * DAY, crash=crash)
    await outage(inn, HOUR, crash=crash)
    await outage(inn, 0)

    assert deadline(await inn.slash(inn.player, "play")) == first + 2 * DAY + HOUR


@pytest.mark.usefixtures("by_post")
async def test_an_idle_heartbeat_writes_to_no_servers_file(inn):
    await inn.duel()
    saved = {path: path.read_bytes() for path in inn.folder.glob("*.sqlite*")}

    for _ in range(5):
        await inn.pass_time(60)

    assert saved
    assert saved == {path: path.read_bytes() for path in saved}


async def test_three_fights_run_at_once_and_an_undo_in_one_leaves_the_others_alone(inn):
    tables = {}
    for member, name in ((inn.player, "Ada"), (inn.other, "Bo"), (inn.gm, "Cy")):
        inn.channel = tables[member] = inn.server.create_text_channel(name.lower())
        await inn.slash(member, "char pregen", class_="fighter", name=name)
        await inn.slash(member, "fight start", auto=True, pace="play by post")
        await inn.slash(member, "fight add", monster="Ogre", faces=[1])
        await inn.slash(member, "fight join", faces=[20])
        await inn.slash(member, "fight next")
    cards = {}
    for member, inn.channel in tables.items():
        cards[member] = await inn.slash(member, "attack", targets="Ogre", faces=[15, 8])

    inn.channel = tables[inn.player]
    await inn.slash(inn.gm, "undo")

    wounded = [(await inn.inspect("Ogre"))["hp"] < 68 for inn.channel in tables.values()]
    assert wounded == [False, True, True]
    assert "Round 2" in text(await inn.click(inn.other, cards[inn.other], "End turn"))


async def test_one_user_has_characters_on_two_servers_and_each_uses_its_own(inn):
    """Field report 15."""
    second = inn.env.create_guild("Second")
    there, elsewhere = second.add_member(inn.player.user), second.create_text_channel("table")
    await inn.slash(inn.player, "char pregen", class_="fighter", name="Mira")
    await there.slash(elsewhere, "char pregen", **{"class": "wizard", "name": "Zed"})

    here, away = await inn.slash(inn.player, "sheet"), await there.slash(elsewhere, "sheet")

    assert ("Mira" in text(here), "Zed" in text(here)) == (True, False)
    assert ("Mira" in text(away.response), "Zed" in text(away.response)) == (False, True)


async def test_a_lent_character_is_played_by_buttons_until_its_owner_is_back(inn):
    card = await inn.duel("wizard")
    notice = await inn.slash(inn.player, "away", lend_to=inn.other)
    assert pinged(notice) == [inn.other.id]

    assert (await inn.click(inn.other, card, "Spells")).components
    prompt = await inn.click(inn.other, card, "End turn", faces=[10])
    assert pinged(prompt) == [inn.other.id]
    card = await inn.click(inn.other, await inn.click(inn.other, prompt, "Respond"), "Shield")
    assert "not yours" in (await inn.slash(inn.other, "char export", actor="Mira")).content

    await inn.click(inn.player, notice, "I'm back")
    assert "not yours" in (await inn.click(inn.other, card, "Dodge")).content


async def test_a_side_takes_its_turns_from_one_card_and_monsters_from_one_button(inn):
    await inn.slash(inn.gm, "fight start", initiative="by side")
    await inn.slash(inn.gm, "fight add", monster="Skeleton", count=3, faces=[1, 1, 1])
    for member, name in ((inn.player, "Mira"), (inn.other, "Bram")):
        await inn.slash(member, "char pregen", class_="fighter", name=name)
        await inn.slash(member, "fight join")
    card = await inn.slash(inn.gm, "fight next")
    assert pinged(card) == [inn.player.id, inn.other.id]

    card = await inn.click(inn.other, await inn.pick(inn.other, card, "Bram"), "Dodge")
    card = await inn.click(inn.player, card, "Dodge")
    assert "Auto all 3" in labels(card)

    assert "Round 2" in text(await inn.click(inn.gm, card, "Auto all 3"))


async def test_the_bot_says_why_it_pauses_in_a_long_run_of_turns_and_a_player_carries_on(
    inn, monkeypatch
):
    monkeypatch.setattr(passing, "TURNS_UNATTENDED", 2)
    await inn.slash(inn.player, "char pregen", class_="fighter", name="Mira")
    await inn.slash(inn.gm, "gm heal", targets="Mira", amount="99", temporary=True)
    await inn.slash(inn.gm, "fight add", monster="Skeleton", count=3, faces=[1, 1, 1])
    await inn.slash(inn.player, "fight join", faces=[20])
    await inn.slash(inn.gm, "fight auto")

    card = await inn.click(inn.player, await inn.slash(inn.gm, "fight next"), "End turn")

    assert "The bot pauses after 2 turns in a row. Use `/fight next` to carry on." in text(card)
    card = text(await inn.slash(inn.player, "fight next"))
    assert "Mira's turn" in card
    assert "pauses" not in card


async def test_deleting_a_channel_frees_its_fighters(inn):
    await inn.duel()

    await inn.bot.get_channel(inn.channel.id).delete()
    await inn.env.settle()

    inn.channel = inn.server.create_text_channel("new")
    assert "Dodg" in text(await inn.slash(inn.player, "use", power="Dodge"))


@pytest.mark.usefixtures("by_post")
async def test_a_locked_thread_stops_its_clock_tells_the_log_and_can_be_left(inn):
    log = inn.server.create_text_channel("log")
    await inn.slash(inn.gm, "setup", log_channel=log)
    thread = await inn.bot.get_channel(inn.channel.id).create_thread(
        name="crypt", type=discord.ChannelType.public_thread
    )
    table, inn.channel = inn.channel, inn.channel.threads[0]
    await inn.duel()

    await thread.edit(locked=True, archived=True)
    await inn.env.settle()
    await inn.pass_time(3 * DAY)

    assert "clock has stopped" in text(log.last_message)
    inn.channel = table
    assert (await inn.inspect("Mira"))["effects"] == []
    assert "leaves the fight in" in text(await inn.slash(inn.player, "fight remove"))
    assert "Dodg" in text(await inn.slash(inn.player, "use", power="Dodge"))


@pytest.mark.parametrize(("status", "code", "fighting"), [(403, 50001, True), (404, 10003, False)])
@pytest.mark.usefixtures("by_post")
async def test_a_reminder_that_cannot_be_posted_costs_nobody_a_turn(inn, status, code, fighting):
    await inn.duel()
    inn.env.inject_error("POST", "/channels/*/messages", status=status, code=code)

    await inn.pass_time(18 * HOUR)
    await inn.pass_time(DAY)

    assert ("Mira's turn · Round 1" in text(await inn.slash(inn.player, "play"))) == fighting
