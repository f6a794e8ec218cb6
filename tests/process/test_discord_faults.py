"""Discord failing in each of its ways, under the real process."""

import asyncio
import re
import time

import pytest

from innkeep_bot.cli.bench.loopback import HANG_UP, Fault
from innkeep_bot.cli.bench.table import accepted
from innkeep_bot.clocks.reach import BLIP

pytestmark = pytest.mark.faults


async def begin_a_fight(hosted, channel, deadline="30s"):
    """Up to a player's turn. Its reminder is the channel's first post, 22 s later."""
    gm, discord, player = hosted.gm, hosted.discord, channel.server.member("Ada")
    sheet = {"name": f"Ada of {channel.name}", "class": "Fighter"}
    await accepted(discord, gm, channel, "fight start", deadline=deadline)
    await accepted(discord, gm, channel, "fight add", monster="Rat")
    await accepted(discord, player, channel, "char pregen", **sheet)
    await accepted(discord, player, channel, "fight join")
    if "Ends" not in (await discord.slash(gm, channel, "fight next")).text:
        await accepted(discord, gm, channel, "fight next")


async def ends(hosted):
    return int(re.search(r"Ends <t:(\d+):R>", (await hosted.slash(hosted.gm, "play")).text)[1])


def attempts(discord, method, path):
    return [each for each in discord.requests if each.method == method and path in each.path]


def posts_in(discord, channel):
    return [post for post in discord.posts if post.channel is channel]


@pytest.mark.parametrize("after_effect", [False, True])
@pytest.mark.parametrize("status", [429, 502, HANG_UP])
async def test_a_reply_that_fails_once_is_rolled_and_shown_once(hosted, status, after_effect):
    discord = hosted.discord
    await hosted.slash(
        hosted.player, "char quick", name="Mira", class_="Fighter", hp=900, scores="10 " * 6
    )
    discord.inject(Fault("POST", "/callback$", status, after_effect=after_effect))

    hit = discord.command(hosted.gm, hosted.channel, "gm damage", targets="Mira", amount="10d20")
    await discord.perform(hit)
    await discord.until(lambda: len(attempts(discord, "POST", hit.token)) == 2)

    shown = int(re.search(r"takes \*\*(\d+)\*\*", hit.message.text)[1])
    assert (await hosted.inspect("Mira"))["hp"] == 900 - shown
    assert discord.posts == []


async def test_a_ping_outlasts_5xx_429_and_a_kill_and_holds_up_no_other_channel(hosted):
    discord, (stormy, calm) = hosted.discord, hosted.discord.server.channels
    posting = f"/channels/{stormy.id}/"
    discord.inject(Fault("POST", posting, 503, times=2))
    discord.inject(Fault("POST", posting, 429, retry_after=3600))
    for channel in (stormy, calm):
        await begin_a_fight(hosted, channel)

    await discord.until(lambda: any("out of time" in each.text for each in posts_in(discord, calm)))
    await discord.until(lambda: attempts(discord, "POST", posting)[-1].status == 429)
    await asyncio.sleep(2)
    assert len(attempts(discord, "POST", posting)) == 3
    assert await ends(hosted) > time.time() + 3500

    discord.inject(Fault("POST", posting, HANG_UP, after_effect=True))
    await hosted.bot.restart()
    await discord.until(lambda: attempts(discord, "POST", posting)[-1].status == 200)

    (reminder,) = posts_in(discord, stormy)
    assert "still your turn" in reminder.text
    assert reminder.allowed_mentions["users"]


@pytest.mark.parametrize("killed", [False, True])
async def test_a_kill_between_the_save_and_the_reply_loses_no_turns_ping(hosted, killed):
    discord, channel = hosted.discord, hosted.channel
    await begin_a_fight(hosted, channel, "1h")
    await hosted.slash(hosted.gm, "fight next")  # To the rat.
    if not killed:
        await hosted.slash(hosted.gm, "fight next")
    else:
        discord.inject(Fault("POST", "/callback$", 429, retry_after=3600))
        await discord.deliver(turn := discord.command(hosted.gm, channel, "fight next"))
        await discord.until(lambda: attempts(discord, "POST", turn.token))

    await (hosted.bot.kill() if killed else hosted.bot.terminate())
    await hosted.bot.start()
    await hosted.slash(hosted.gm, "play")
    await hosted.bot.terminate()

    assert [len(each.allowed_mentions["users"]) for each in discord.posts] == [1] * killed


async def test_a_bot_that_stays_unwell_quits_if_it_is_set_to(hosted):
    hosted.bot.settings["INNKEEP_QUIT_AFTER"] = "4"
    await hosted.bot.restart()
    await asyncio.sleep(6)
    await hosted.slash(hosted.gm, "play")

    async with hosted.discord.gateway.down():
        assert await asyncio.wait_for(hosted.bot.process.wait(), 10) == 1


async def test_a_channel_that_shuts_the_bot_out_stops_its_clock_and_is_left_alone(hosted):
    discord, (table, log) = hosted.discord, hosted.discord.server.channels
    await hosted.slash(hosted.gm, "setup", log_channel=log)
    discord.inject(Fault("POST", f"/channels/{table.id}/", 403, times=999, code=50001))
    await begin_a_fight(hosted, table)

    await discord.until(lambda: any("clock has stopped" in each.text for each in discord.posts))
    await asyncio.sleep(10)

    assert len(attempts(discord, "POST", f"/{table.id}/")) == 1
    assert "table-1's turn · Round 1" in (await hosted.slash(hosted.gm, "play")).text


@pytest.mark.parametrize("while_down", [False, True])
async def test_a_deleted_channel_ends_its_fight(hosted, while_down):
    discord, (log, table) = hosted.discord, hosted.discord.server.channels
    await hosted.slash(hosted.gm, "setup", log_channel=log)
    await begin_a_fight(hosted, table)

    if while_down:
        await hosted.bot.kill()
    await discord.delete(table)
    if while_down:
        await hosted.bot.start()
    await discord.until(lambda: any("deleted" in each.text for each in discord.posts))
    await hosted.bot.terminate()

    assert len(attempts(discord, "POST", f"/{table.id}/")) <= 1


async def test_a_live_card_whose_token_has_expired_is_let_go_and_a_tap_wakes_it(hosted):
    discord, player = hosted.discord, hosted.player
    harmless = {"class_": "Wizard 1", "scores": "10 " * 6, "hp": 999, "ac": 40}
    await hosted.slash(player, "char quick", name="Mira", **harmless)
    await hosted.slash(hosted.gm, "gm world spawn", npc="Troll", room="bellgate:cross")
    explore = await discord.perform(discord.command(player, hosted.channel, "explore"))
    await discord.until(lambda: "Flee" in explore.message.labels)

    explore.sent_at -= 16 * 60
    await discord.until(lambda: discord.requests[-1].error == 50027)
    await asyncio.sleep(7)
    assert [each.error for each in discord.requests].count(50027) == 1

    card = await discord.click(player, explore.message, "Flee")
    await discord.until(lambda: "flees to" in card.text)


async def test_a_resume_replays_what_was_missed_and_drops_what_is_past_answering(hosted):
    discord, gateway = hosted.discord, hosted.discord.gateway
    await hosted.slash(hosted.player, "char pregen", class_="fighter", name="Mira")
    done, given_up, awaited = (
        discord.command(hosted.gm, hosted.channel, "gm damage", targets="Mira", amount=amount)
        for amount in ("1", "2", "4")
    )
    await discord.perform(done)

    async with gateway.down():
        for each in (done, given_up, awaited):
            await discord.deliver(each)
        given_up.sent_at -= 60  # Its member has been told that it failed.
    await discord.answered(awaited)
    await discord.until(lambda: attempts(discord, "POST", given_up.token))

    assert (gateway.resumes, len(gateway.sessions)) == (1, 1)
    assert (await hosted.inspect("Mira"))["hp"] == 12 - 1 - 4
    assert (done.repeats, discord.posts) == (0, [])


@pytest.mark.parametrize("then", ["resume", "identify", "kill"])
async def test_a_deadline_gets_back_the_time_without_a_gateway(hosted, then):
    discord, gateway = hosted.discord, hosted.discord.gateway
    await begin_a_fight(hosted, hosted.channel, "1h")
    before, begun = await ends(hosted), time.time()

    async with gateway.down():
        await asyncio.sleep(3 * BLIP)
        if then == "identify":
            gateway.sessions[0].id = "forgotten"
        elif then == "kill":
            await hosted.bot.kill()
    if then == "kill":
        await hosted.bot.start()
    await discord.until(lambda: gateway.resumes or any(each.ready for each in gateway.sessions[1:]))
    lost = time.time() - begun

    assert await ends(hosted) - before == pytest.approx(lost, abs=3)


async def test_by_default_a_flood_is_refused_and_another_member_plays_on(hosted):
    del hosted.bot.settings["INNKEEP_RATE_LIMIT"]
    await hosted.bot.restart()

    rolls = await asyncio.gather(
        *(hosted.slash(hosted.player, "roll", dice="d20") for _ in range(200))
    )

    refusals = [each.text for each in rolls if each.ephemeral]
    assert 25 <= len(refusals) <= 50
    assert all("Try again in 1 s" in each for each in refusals)
    assert not (await hosted.slash(hosted.gm, "roll", dice="d20")).ephemeral
