import asyncio
from bisect import bisect_right
from pathlib import Path
from types import SimpleNamespace

import pytest

from innkeep_bot.hosting import health, logins
from innkeep_bot.hosting.hosted import HostedInnkeep
from innkeep_bot.hosting.logins import Logins
from innkeep_bot.hosting.settings import Settings
from innkeep_bot.store import disk
from innkeep_bot.store.holding import Hold
from innkeep_bot.store.shards import ALL

DAY = 86_400


@pytest.fixture
def clock(monkeypatch):
    """Waiting moves it on, and takes no time."""
    clock = SimpleNamespace(now=1_800_000_000.0)

    async def sleep(seconds):
        clock.now += seconds

    async def to_thread(work, *arguments):
        return work(*arguments)

    monkeypatch.setattr(logins, "asyncio", SimpleNamespace(sleep=sleep, to_thread=to_thread))
    monkeypatch.setattr(disk, "put_in_place", Path.replace)  # Thousands of syncs would be slow.
    monkeypatch.setattr(logins, "LOOK_EVERY", DAY)
    return clock


async def start(path, clock, shards=1, of=1):
    """A process's life, up to a crash just after its last shard logs in. Returns its wait."""
    began, counter = clock.now, Logins(path, shards, of, lambda: clock.now)
    await counter.load()
    await counter.wait_for(shards)
    for _ in range(shards):
        await counter.spend()
    return clock.now - began


@pytest.mark.parametrize(("shards", "pods"), [(1, 1), (4, 4)])
async def test_a_crash_loop_stays_under_discords_daily_limit(tmp_path, clock, shards, pods):
    times, end = [], clock.now + 1.1 * DAY
    while clock.now < end:
        await start(tmp_path / "logins.json", clock, shards, shards * pods)
        times.append(clock.now)
        clock.now += 1

    busiest = max(bisect_right(times, time + DAY) - place for place, time in enumerate(times))
    assert 850 < busiest * shards * pods < 1000


async def test_a_day_of_ordinary_restarts_never_waits(tmp_path, clock):
    assert [await start(tmp_path / "logins.json", clock) for _ in range(50)] == [0] * 50


async def test_a_clock_set_back_neither_refills_it_nor_lengthens_the_wait(tmp_path, clock):
    path = tmp_path / "logins.json"
    path.write_text(f'{{"left": 0, "at": {clock.now + 365 * DAY}}}')

    assert await start(path, clock) == pytest.approx(120, abs=1)


@pytest.mark.parametrize("fault", ["damaged", "unwritable"])
async def test_a_count_that_cannot_be_kept_is_taken_as_spent(tmp_path, clock, fault):
    path = tmp_path / "logins.json"
    if fault == "damaged":
        path.write_bytes(b"\0" * 40)
    else:
        path.with_suffix(".tmp").mkdir()

    assert [await start(path, clock) for _ in range(2)] == pytest.approx([120, 120], abs=1)


async def test_a_new_volume_waits_too_when_discord_has_few_logins_left(tmp_path, caplog):
    bot = HostedInnkeep(Settings(_env_file=None, data_dir=tmp_path), Hold(tmp_path, ALL))
    asked = asyncio.Event()

    async def limits():
        asked.set()
        return SimpleNamespace(remaining=20, reset_after=3_600_000)

    bot.fetch_session_start_limits = limits
    starting = asyncio.create_task(bot.setup_hook())
    await asked.wait()

    assert bot.trouble() == health.WAITING
    assert caplog.messages == ["Discord has 20 logins left, so Innkeep waits 3600 s"]
    assert starting.cancel()
