"""Writes of several servers that go to a thread together."""

import asyncio
import threading

import pytest

from innkeep_bot.store import trips
from innkeep_bot.store.trips import Trips


async def test_writes_of_one_moment_go_on_one_thread_in_order(monkeypatch):
    monkeypatch.setattr(trips, "PATIENCE", 60)
    going, seen = Trips(), []

    def write(number):
        return lambda: seen.append((number, threading.get_ident()))

    await asyncio.gather(*(going.shared(write(number)) for number in range(20)))

    assert [number for number, _ in seen] == list(range(20))
    assert len({thread for _, thread in seen} - {threading.get_ident()}) == 1


async def test_a_write_that_fails_or_is_given_up_on_leaves_the_others_alone():
    going = Trips()
    failing, dropped, sound = going.shared([].pop), going.shared(list), going.shared(list)
    dropped.cancel()

    assert await sound is None
    with pytest.raises(IndexError):
        await failing


async def test_a_write_that_is_stuck_holds_up_neither_those_before_it_nor_those_after():
    going, unlocked = Trips(), threading.Event()
    before, stuck, after = going.shared(list), going.shared(unlocked.wait), going.shared(list)

    try:
        await asyncio.wait_for(asyncio.gather(before, after), 30)
        assert not stuck.done()
    finally:
        unlocked.set()
    await stuck
