"""Posts and replies that Discord will not take. tests/process has the same with real sockets."""

import pytest

from innkeep_bot.store import Post, StoreError
from innkeep_bot.store.database import Database
from innkeep_bot.talking.outbox import LONGEST_WAIT, MOST_TRIES
from innkeep_bot.ui.card import plain
from tests.bot.reading import text

HOUR, DAY = 3600, 86_400


@pytest.fixture
async def by_post(inn):
    """Mira's turn, with a reminder in 18 hours and a deadline in 24."""
    await inn.pick(inn.gm, await inn.slash(inn.gm, "setup"), "Play by post, individual initiative")
    await inn.duel()


async def post(inn, channel, *contents):
    server = inn.bot.game.servers[inn.server.id]
    async with server.lock:
        await server.post(Post(channel.id, 0, False, plain(each).packed()) for each in contents)
    await inn.pass_time(0)


def said(channel):
    return [message.content for message in channel.history()]


def fail(inn, channel, **error):
    inn.env.inject_error("POST", f"/channels/{channel.id}/messages", **error)


def attempts(inn):
    return sum(request.path.endswith("/messages") for request in inn.env.http_requests)


@pytest.mark.parametrize("status", [401, 429, 503])
async def test_a_channel_in_trouble_keeps_its_order_and_holds_up_no_other(inn, status):
    other = inn.server.create_text_channel("other")
    fail(inn, inn.channel, status=status, code=0)

    await post(inn, inn.channel, "one", "two")
    await post(inn, other, "three")
    assert (said(inn.channel), said(other)) == ([], ["three"])

    await inn.pass_time(2)
    assert said(inn.channel) == ["one", "two"]


async def test_a_post_that_always_fails_is_given_up_and_the_next_goes_out(inn):
    fail(inn, inn.channel, status=500, times=MOST_TRIES + 1)
    await post(inn, inn.channel, "cursed", "sound")

    for _ in range(MOST_TRIES + 3):
        await inn.pass_time(LONGEST_WAIT)

    assert (said(inn.channel), attempts(inn)) == (["sound"], MOST_TRIES + 2)


async def test_a_channel_that_refuses_the_bot_is_asked_once_for_all_that_waits(inn):
    fail(inn, inn.channel, status=403, code=50001)
    await post(inn, inn.channel, *"abcdef")
    assert attempts(inn) == 1

    await inn.pass_time(30)
    await post(inn, inn.channel, "let in again")

    assert said(inn.channel) == ["let in again"]


async def test_a_post_that_cannot_be_struck_off_is_not_sent_again(inn, monkeypatch):
    async def full(*_):
        raise StoreError("The disk is full")

    with monkeypatch.context() as patch:
        patch.setattr(Database, "drop_post", full)
        await post(inn, inn.channel, "one", "two")
        await inn.pass_time(HOUR)
    await inn.pass_time(HOUR)

    assert (said(inn.channel), attempts(inn)) == (["one", "two"], 2)


@pytest.mark.parametrize("another_process_has_it", [False, True])
async def test_nothing_is_posted_to_another_servers_channel(inn, another_process_has_it):
    elsewhere = inn.env.create_guild().create_text_channel("elsewhere")
    await inn.env.settle()
    if another_process_has_it:
        del inn.bot._connection._guilds[inn.bot.get_channel(elsewhere.id).guild.id]

    await post(inn, elsewhere, "hello")

    assert attempts(inn) == 0


@pytest.mark.usefixtures("by_post")
async def test_a_turns_ping_arrives_where_its_card_may_not_be_shown(inn):
    await inn.slash(inn.other, "char pregen", class_="fighter", name="Bram")
    await inn.slash(inn.other, "fight join", faces=[15])
    await inn.pass_time(18 * HOUR)
    fail(inn, inn.channel, status=403, code=50013)

    await inn.pass_time(6 * HOUR)

    ping = inn.channel.last_message
    assert ([member.id for member in ping.mentions], ping.embeds) == ([inn.other.id], [])
    assert "/play shows it" in ping.content


@pytest.mark.usefixtures("by_post")
async def test_a_deadline_stands_still_while_its_shard_is_cut_off(inn):
    reach = inn.bot.game.reach
    await inn.pass_time(HOUR)

    reach.lose(0, 1)
    for _ in range(3):
        await inn.pass_time(DAY)
    reach.regain(0, 1)
    await inn.slash(inn.other, "roll", dice="d20")

    await inn.pass_time(23 * HOUR - 1)
    assert "out of time" not in text(inn.channel.last_message)
    await inn.pass_time(1)
    assert "out of time" in text(inn.channel.last_message)


@pytest.mark.usefixtures("by_post")
async def test_another_shards_outage_moves_no_deadline(inn):
    inn.bot.game.reach.lose(1 - (inn.server.id >> 22) % 2, 2)

    await inn.pass_time(DAY)

    assert "out of time" in text(inn.channel.last_message)


async def test_a_reply_that_discord_refuses_is_explained(inn):
    inn.env.inject_error("POST", "/interactions/*/callback", status=400, code=200000)

    assert "AutoMod" in (await inn.slash(inn.player, "lookup", query="fireball")).content
