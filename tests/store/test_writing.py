"""The write path against real files."""

import asyncio
import weakref
from contextlib import nullcontext
from itertools import pairwise
from random import Random

import pytest

from innkeep_bot.features import FEATURES
from innkeep_bot.game import Game
from innkeep_bot.store import AlreadyDone, StoreError, cache, heat, servers, writes
from innkeep_bot.store.freeing import FREED_AT_ONCE, let_go_after
from innkeep_bot.ui.features import Gallery
from innkeep_content import built_in_rules
from innkeep_content.limits import MOST_ON_A_SERVER
from innkeep_rules.kernel import Refused
from innkeep_rules.systems import characters, effects, rolling
from tests.store.conftest import HURT, Host
from tests.stories.random_play import attempt, random_move, seat_a_party, seeded
from tests.table import Table


async def test_files_use_a_write_ahead_log_and_full_syncs(host):
    connection = host.game.servers[1].connection

    assert await connection.select("PRAGMA journal_mode") == [("wal",)]
    assert await connection.select("PRAGMA synchronous") == [(2,)]


async def test_a_hit_writes_a_few_small_rows_and_a_read_writes_none(host):
    await host.play(HURT)
    await host.hp()

    rows = host.sql("SELECT kind, length(body) FROM records WHERE revision = 2")
    assert {kind for kind, _ in rows} == {"Vitals", "History"}
    assert sum(size for _, size in rows) < 100
    assert host.sql("SELECT count(*) FROM journal") == [(2,)]


async def test_the_journal_refuses_an_interaction_that_it_already_holds(host):
    await host.play(HURT, once="42")

    with pytest.raises(AlreadyDone):
        await host.play(HURT, once="42")

    assert await host.hp() == 499


async def test_a_write_that_fails_part_way_leaves_memory_and_disk_as_they_were(host):
    host.sql(
        "CREATE TRIGGER fault BEFORE UPDATE ON records WHEN NEW.kind = 'History'"
        " BEGIN SELECT RAISE(ABORT, 'disk full'); END"
    )
    before = host.sql("SELECT * FROM records"), host.sql("SELECT * FROM journal")

    with pytest.raises(StoreError, match="disk full"):
        await host.play(HURT)

    assert (host.sql("SELECT * FROM records"), host.sql("SELECT * FROM journal")) == before
    assert await host.hp() == 500
    host.sql("DROP TRIGGER fault")
    await host.play(HURT)
    assert await host.hp() == 499


async def test_commands_that_overlap_are_all_applied(host):
    await asyncio.gather(*(host.play(HURT) for _ in range(50)))

    assert await host.hp() == 450


async def test_a_repeat_in_a_shared_transaction_costs_the_others_nothing(host):
    await host.play(HURT, once="3")

    results = await asyncio.gather(
        *(host.play(HURT, once=str(number)) for number in range(10)), return_exceptions=True
    )

    assert [n for n, result in enumerate(results) if isinstance(result, Exception)] == [3]
    assert isinstance(results[3], AlreadyDone)
    assert host.sql("SELECT body FROM records WHERE kind = 'Vitals'") == [('{"hp":490}',)]
    assert await host.hp() == 490


async def test_a_read_never_shows_what_is_not_yet_on_disk(host):
    host.sql("CREATE TRIGGER fault BEFORE INSERT ON journal BEGIN SELECT RAISE(ABORT, 'full'); END")

    write, hp = await asyncio.gather(host.play(HURT), host.hp(), return_exceptions=True)

    assert isinstance(write, StoreError)
    assert hp == 500


async def test_more_servers_than_files_or_cache_allow_lose_nothing(host, monkeypatch):
    monkeypatch.setattr(servers, "OPEN_FILES", 3)
    monkeypatch.setattr(cache, "ROOM", 40)
    monkeypatch.setattr(cache, "LOADS_TO_A_TRIM", 2)
    ids = range(2, 14)
    for server in ids:
        await host.make(server)

    await asyncio.gather(*(host.play(HURT, server) for server in [*ids] * 3))

    assert [await host.hp(server) for server in ids] == [497] * len(ids)
    known = host.game.servers.known.values()
    assert sum(server.connection is not None for server in known) <= 3
    assert sum(server.state is not None for server in known) < len(ids)


async def test_servers_that_are_used_once_do_not_push_out_one_in_steady_use(host, monkeypatch):
    monkeypatch.setattr(cache, "ROOM", 40)
    monkeypatch.setattr(cache, "LOADS_TO_A_TRIM", 2)
    monkeypatch.setattr(heat, "monotonic", lambda: now)
    for now in (1e9, 1e9 + 3):  # noqa: B007
        await host.play(HURT)

    for server in range(2, 14):
        await host.make(server)

    known = host.game.servers.known
    assert known[1].state
    assert sum(server.state is not None for server in known.values()) < 6


async def test_servers_that_are_used_once_do_not_close_a_file_in_steady_use(host, monkeypatch):
    monkeypatch.setattr(servers, "OPEN_FILES", 3)
    monkeypatch.setattr(heat, "monotonic", lambda: now)
    for now in (1e9, 1e9 + 3):  # noqa: B007
        await host.play(HURT)
    connection = host.server.connection

    for server in range(2, 8):
        await host.make(server)

    assert host.server.connection is connection


async def test_three_large_servers_push_out_neither_each_other_nor_a_small_one(host):
    for server in (2, 3, 4, 5):
        await host.make(server)
    known = host.game.servers.known

    def grow(*ids):
        for server in ids:
            known[server].own_entries = MOST_ON_A_SERVER
            for number in range(600):
                known[server].state.rows[f"c{number}.9"] = dict.fromkeys("abcdef")
                known[server].state.rows[f"u{number}9"] = dict.fromkeys("a")
        host.game.servers.cache.loads = cache.LOADS_TO_A_TRIM
        host.game.servers.touch(known[ids[-1]])
        return [server for server in known if known[server].state]

    assert grow(2, 3, 4) == [1, 2, 3, 4, 5]
    assert grow(5) == [1, 3, 4, 5]


async def test_a_large_server_is_freed_a_little_at_each_pass_of_the_loop(host):
    state, left = host.server.state, weakref.WeakSet()
    state.load([f"c{number}.9" for number in range(1000)], [])
    for slices in state.records.values():
        slices.kept["probe"] = probe = asyncio.Event()
        left.add(probe)
    del state, slices, probe

    host.server.unload()
    counts = [len(left)]
    for _ in range(12):
        await asyncio.sleep(0)
        counts.append(len(left))

    assert (counts[0] > 1000, counts[-1]) == (True, 0)
    assert max(before - after for before, after in pairwise(counts)) <= FREED_AT_ONCE


async def test_the_parts_of_something_shared_outlast_it_and_go_by_degrees():
    owner = asyncio.Event()
    owner.parts = [asyncio.Event() for _ in range(2 * FREED_AT_ONCE)]
    left = weakref.WeakSet(owner.parts)
    let_go_after(owner, owner.parts.copy())

    del owner
    counts = [len(left)]
    for _ in range(2):
        await asyncio.sleep(0)
        counts.append(len(left))

    assert counts == [2 * FREED_AT_ONCE, FREED_AT_ONCE, 0]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda host: host.sql("PRAGMA user_version = 99", 2), "newer Innkeep"),
        (lambda host: host.game.servers.path(2).write_bytes(b"not sqlite" * 99), "not a database"),
    ],
)
async def test_a_file_that_cannot_be_used_is_left_alone_and_stops_only_its_server(
    host, spoil, cause
):
    spoil(host)
    before = host.game.servers.path(2).read_bytes()

    with pytest.raises(StoreError, match=cause):
        await host.make(2)

    assert host.game.servers.path(2).read_bytes() == before
    assert await host.hp() == 500


async def test_entries_past_their_retention_are_compacted_away(host, monkeypatch):
    monkeypatch.setattr(writes, "COMPACT_EVERY", 4)
    for seconds in (0, writes.RETENTION + 1):
        host.now += seconds
        for _ in range(4):
            await host.play(rolling.RollDice(dice="d6"))

    assert host.sql("SELECT sequence FROM journal") == [(6,), (7,), (8,), (9,)]
    assert await host.hp() == 500


async def test_more_timers_than_one_batch_holds_all_ring(host, monkeypatch):
    monkeypatch.setattr(characters.making, "MOST_CHARACTERS", 200)
    names = [f"Guard {number}" for number in range(130)]
    for name in names:
        await host.make(name=name)
    await host.play(effects.GiveEffect(targets=["party"], effect="poison", duration="1m"))

    host.now += 3600

    assert {await host.hp(name=name) for name in names} == {480}


@pytest.mark.parametrize("seed", range(2))
async def test_a_game_reopened_from_its_file_after_every_intent_equals_one_in_memory(
    tmp_path, seed
):
    twin, host, chance = Table(reloading=False), Host(tmp_path), Random(seed)
    seating = []
    twin.play, play = (lambda *move: seating.append(move)), twin.play
    seat_a_party(twin, seed)
    twin.play = play

    for step in range(120):
        who, intent = seating[step] if step < len(seating) else random_move(twin, chance)
        accepted = attempt(twin, who, intent, seed=step)
        host.game = Game(
            tmp_path, built_in_rules(), Gallery(FEATURES), seeded(step), lambda: twin.wall
        )
        server = host.game.servers[1]
        try:
            with nullcontext() if accepted else pytest.raises(Refused):
                await host.game.submit(server, twin.request(who, intent))
        finally:
            await host.game.servers.close()
        stored = {(key, kind): body for key, kind, body, *_ in host.sql("SELECT * FROM records")}
        assert stored == twin.saved()


async def test_game_time_does_not_run_backwards_with_the_wall_clock(host):
    await host.play(effects.GiveEffect(targets=["Mira"], effect="poison", duration="30s"))
    host.now += 9
    assert await host.hp() == 497

    host.now -= 3600
    await host.play(HURT)
    host.now += 3600

    assert await host.hp() == 496
