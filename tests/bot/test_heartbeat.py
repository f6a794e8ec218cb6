"""The heartbeat as it really runs, only faster."""

import asyncio
import math
import time

import pytest

from innkeep_bot import heartbeat
from innkeep_bot.hosting import health
from innkeep_bot.hosting.hosted import HostedInnkeep
from innkeep_bot.hosting.settings import Settings
from innkeep_bot.store.holding import Hold
from innkeep_bot.store.shards import ALL

YEAR = 365 * 86_400


class Rig:
    """A bot with no Discord, whose servers note each waking."""

    def __init__(self, folder):
        self.bot = HostedInnkeep(Settings(_env_file=None, data_dir=folder), Hold(folder, ALL))
        self.bot.game.clock = lambda: time.time()  # noqa: PLW0108  As the test sets it.
        self.bot.game.advance = self._advance
        self.woken, self.broken, self.hung = [], set(), set()
        self.release = asyncio.Event()

    async def beats(self, server=1, count=3):
        """Wait until a server that is always due has been woken so many more times."""
        self.bot.game.servers[server]
        wanted = self.woken.count(server) + count
        async with asyncio.timeout(30):
            while self.woken.count(server) < wanted:  # noqa: ASYNC110
                await asyncio.sleep(0.002)

    async def _advance(self, server):
        self.woken.append(server.id)
        if server.id in self.broken:
            raise RuntimeError("broken")
        if server.id in self.hung:
            await self.release.wait()


@pytest.fixture
async def rig(tmp_path, monkeypatch):
    monkeypatch.setattr(heartbeat, "BEAT_SECONDS", 0.005)
    rig = Rig(tmp_path)
    rig.bot.heartbeat.start()
    yield rig
    rig.release.set()
    await rig.bot.heartbeat.stop()


@pytest.fixture
def set_clock(monkeypatch):
    real = time.time
    return lambda by: monkeypatch.setattr(time, "time", lambda: real() + by)


@pytest.mark.parametrize("jump", [-YEAR, YEAR])
async def test_it_beats_on_when_the_wall_clock_jumps(rig, set_clock, jump):
    await rig.beats()

    set_clock(jump)

    await rig.beats()


async def test_a_failing_server_and_a_hung_one_hold_up_no_other(rig, caplog):
    rig.broken, rig.hung = {2}, {3}
    rig.bot.game.servers[2], rig.bot.game.servers[3]

    await rig.beats(count=5)

    assert (rig.woken.count(2), rig.woken.count(3)) == (1, 1)
    assert caplog.messages == ["Server 2: could not be brought up to now: broken"]


@pytest.mark.parametrize("jump", [heartbeat.AFTER_A_FAULT, -YEAR])
async def test_a_failing_server_is_tried_again_whichever_way_time_goes(rig, set_clock, jump):
    rig.broken = {2}
    await rig.beats(server=2, count=1)

    set_clock(jump)

    await rig.beats(server=2, count=1)


async def test_a_beat_that_raises_is_followed_by_the_next(rig, caplog):
    rig.bot.live.beat = lambda: 1 / 0

    await rig.beats()

    assert "ZeroDivisionError" in caplog.text


async def test_an_idle_beat_wakes_no_server(rig):
    rig.bot.game.servers[2].wake_at = math.inf

    await rig.beats()

    assert 2 not in rig.woken


async def test_a_beat_that_hangs_makes_the_bot_unhealthy(rig, monkeypatch):
    await rig.beats()
    assert rig.bot.trouble() == "Not connected to Discord on shard 0."
    monkeypatch.setattr(health, "STUCK_AFTER", 0.02)

    rig.bot.game.uptime.pulse = lambda _: rig.release.wait()
    await asyncio.sleep(0.05)

    assert rig.bot.trouble().startswith("The heartbeat is stuck")
