import gc
import weakref

import pytest

from innkeep_bot.hosting import collecting


class Knot:
    def __init__(self):
        self.itself = self


@pytest.fixture
def collector():
    yield collecting.Collector()
    gc.unfreeze()
    gc.enable()


async def test_a_sweep_frees_a_new_cycle(collector):
    knot = weakref.ref(Knot())

    await collector.sweep()

    assert knot() is None


async def test_a_cycle_that_a_skipped_sweep_missed_goes_once_memory_grows(collector, monkeypatch):
    monkeypatch.setattr(collecting, "COSTLY", -1)
    await collector.sweep()
    knot = weakref.ref(Knot())
    await collector.sweep()
    assert knot()

    monkeypatch.setattr(collecting, "SWEEPS_TO_A_WEIGHING", 1)
    monkeypatch.setattr(collecting, "GROWTH", 0)
    await collector.sweep()

    assert knot() is None
