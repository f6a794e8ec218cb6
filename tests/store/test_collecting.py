import gc
import sys
import weakref

import pytest

from innkeep_bot import stock
from innkeep_bot.hosting import collecting
from innkeep_rules.systems import fights, inventory, library


class Knot:
    def __init__(self):
        self.itself = self


@pytest.fixture
def collector():
    (collector := collecting.Collector()).take_over()
    yield collector
    gc.unfreeze()
    gc.enable()


async def test_a_sweep_frees_a_new_cycle(collector):
    knot = weakref.ref(Knot())

    await collector.sweep()

    assert knot() is None


async def test_a_cycle_that_outlived_a_sweep_goes_once_there_are_enough(collector, monkeypatch):
    monkeypatch.setattr(collecting, "COSTLY", 9)
    held = Knot()
    knot = weakref.ref(held)
    await collector.sweep()
    del held
    await collector.sweep()
    assert knot()

    _others = [[] for _ in range(collecting.MOST_AT_ONCE // 2)]
    await collector.sweep()

    assert knot() is None


@pytest.mark.parametrize("at_a_time", [100, 400, 5000])
async def test_no_collection_meets_more_than_it_can_do_quickly(collector, monkeypatch, at_a_time):
    monkeypatch.setattr(collecting, "MOST_AT_ONCE", 1000)
    monkeypatch.setattr(collecting, "SWEEPS_TO_A_WEIGHING", 1)
    monkeypatch.setattr(collecting, "BUDGET", 10**9)
    met, kept, collect = [], [], gc.collect

    def counted(oldest=2):
        met.append(sum(len(gc.get_objects(each)) for each in range(oldest + 1)))
        return collect(oldest)

    monkeypatch.setattr(gc, "collect", counted)
    for size in (10, *[at_a_time] * 30):
        kept += ([] for _ in range(size))
        await collector.sweep()

    assert max(met) < 1100


async def test_a_sweep_holds_no_object_while_another_thread_could_run(collector):
    """It might be a tuple that the thread is building, which must have no other holder."""
    *_enough_for_every_count, watched = ([] for _ in range(collecting.MOST_AT_ONCE * 2 // 3))
    holders = set()

    sys.setprofile(lambda *_: holders.add(sys.getrefcount(watched)))
    try:
        await collector.sweep()
    finally:
        sys.setprofile(None)

    assert len(holders) == 1


async def test_a_frozen_cycle_goes_once_memory_is_past_its_budget(collector, monkeypatch):
    monkeypatch.setattr(collecting, "SWEEPS_TO_A_WEIGHING", 1)
    monkeypatch.setattr(collecting, "GROWTH", 0)
    monkeypatch.setattr(collecting, "BUDGET", 10**9)
    knot = weakref.ref(Knot())
    gc.freeze()
    await collector.sweep()
    assert knot()

    monkeypatch.setattr(collecting, "BUDGET", 0)
    await collector.sweep()

    assert knot() is None


async def test_a_catalogue_that_is_replaced_needs_no_collection(host, collector):
    async def stocked(version):
        text = f"""
            items.relic.name = "Relic {version}"
            monsters.cur = {{ like = "monsters.wolf", name = "Cur {version}" }}
        """
        pack = library.Pack(
            name="den", suffix=".toml", file=await host.server.keep_file(text.encode())
        )
        summary = library.PacksChanged(change="applied")
        await host.play(
            library.ChangePacks(version=version, packs=[pack], retired="", summary=summary)
        )
        await host.play(inventory.GiveItem(targets=["Mira"], item=f"Relic {version}"))
        await host.play(fights.AddMonsters(monster=f"Cur {version}"))
        _, layer, rules = await host.game.stock(host.server)
        return [weakref.ref(each) for each in (layer, *layer.packs, rules.catalogue)]

    first = await stocked(0)
    for version in range(stock.RECENT):
        await stocked(version + 1)

    assert not any(each() for each in first)
