"""Servers that remove the bot."""

import pytest

from innkeep_bot.clocks.outages import MOST_KEPT
from innkeep_bot.hosting.removals import Removals
from innkeep_bot.store.shards import ALL, Shards
from tests.store.conftest import DAY, POISON

BOT, ANOTHER_BOT = 7, 8


async def started(host, present, bot=BOT, shards=ALL):
    await host.restart()
    removals = Removals(host.game)
    await removals.start(bot, shards)
    if present is not None:
        await removals.roll_call(present)
    return removals


async def wait(host, removals, seconds):
    host.now += seconds
    for server in list(host.game.servers.known.values()):
        await host.game.advance(server)
    await removals.chore()


def kept(host):
    return [path.name for path in host.folder.rglob("*") if path.is_file()]


@pytest.fixture
async def removals(host):
    await host.server.back_up("manual", host.now)
    await host.play(POISON)
    return await started(host, {1})


@pytest.mark.parametrize("while_down", [False, True])
async def test_it_is_kept_thirty_days_and_then_deleted_with_its_backups(host, removals, while_down):
    if while_down:
        removals = await started(host, set())
    else:
        await removals.left(1)
    await wait(host, removals, 29 * DAY)
    removals = await started(host, set())
    await wait(host, removals, DAY - 1)
    assert len(kept(host)) == 3

    await wait(host, removals, 1)
    assert kept(host) == []

    await removals.came(1)
    await host.make()


@pytest.mark.parametrize("while_down", [False, True])
async def test_coming_back_cancels_that_and_time_goes_on_from_where_it_stood(
    host, removals, while_down
):
    await wait(host, removals, 6)
    await removals.left(1)
    await wait(host, removals, 20 * DAY)

    if while_down:
        removals = await started(host, {1})
    else:
        await removals.came(1)

    assert await host.hp() == 498
    await wait(host, removals, 3)
    assert await host.hp() == 497
    removals = await started(host, {1})
    await wait(host, removals, 99 * DAY)
    assert await host.hp() == 490


@pytest.mark.usefixtures("removals")
@pytest.mark.parametrize("other", [{"bot": ANOTHER_BOT}, {"shards": Shards.of(2, [1])}])
async def test_another_bot_or_shard_neither_deletes_it_nor_runs_its_timers(host, other):
    before = host.sql("SELECT * FROM records"), kept(host)

    await wait(host, await started(host, set(), **other), 99 * DAY)

    assert (host.sql("SELECT * FROM records"), kept(host)) == before


async def test_nothing_is_deleted_until_discord_has_said_who_is_there(host, removals):
    await removals.left(1)

    await wait(host, await started(host, None), 99 * DAY)

    assert host.server.path.exists()


async def test_time_for_which_the_bot_was_down_does_not_count(host, removals):
    await removals.left(1)
    host.game.uptime.skip(host.now, host.now + 365 * DAY)
    host.now += 365 * DAY
    for _ in range(2 * MOST_KEPT):  # Nor after a crash loop.
        host.game.uptime.skip(host.now, host.now + 1)
        host.now += 2

    await wait(host, removals, 1)

    assert host.server.path.exists()
