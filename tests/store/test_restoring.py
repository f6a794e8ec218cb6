"""Backing one server up, and putting a backup in its place while the bot runs."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from innkeep_bot.store import Damaged, NewerFormat, Post, StoreError, backups, restoring, saves
from innkeep_rules.kernel import Refused, Request
from tests.store.conftest import DAY, HURT, POISON
from tests.table import GM, HERE


async def test_a_backup_taken_during_play_is_one_moment_of_it(host):
    hits = [host.play(HURT) for _ in range(30)]

    backup, *_ = await asyncio.gather(host.server.back_up("manual", host.now), *hits)
    await host.restore(backup.path)

    assert await host.hp() == 500 - (backup.sequence - 1)


async def test_a_restore_can_be_taken_back_and_uses_no_journal_number_twice(host):
    backup = await host.server.back_up("manual", host.now)
    await host.play(HURT)

    safety = await host.restore(backup.path)
    assert await host.hp() == 500
    await host.play(HURT)
    await host.play(HURT)
    assert host.sql("SELECT sequence FROM journal") == [(1,), (3,), (4,), (5,)]

    await host.restore(safety.path)
    assert await host.hp() == 499
    assert host.sql("PRAGMA journal_mode") == [("wal",)]


async def test_timers_go_on_from_where_the_backup_stopped_and_old_posts_are_not_sent(host):
    await host.play(POISON)
    async with host.server.lock:
        await host.server.post([Post(1, 0, False, "{}")])
    backup = await host.server.back_up("manual", host.now)
    host.now += DAY
    assert await host.hp() == 490

    await host.restore(backup.path)

    assert await host.hp() == 500
    assert not host.server.has_posts
    host.now += 6
    assert await host.hp() == 498


async def test_the_oldest_backup_can_be_restored_though_that_rotates_it_away(host):
    first = await host.server.back_up("restore", host.now)
    for _ in range(backups.OTHERS_KEPT - 1):
        await host.play(HURT)
        await host.server.back_up("restore", host.now)
    await host.play(HURT)
    host.now += DAY

    await host.restore(first.path)

    assert await host.hp() == 500
    assert first not in await host.server.backups()


async def test_trying_one_backup_after_another_never_loses_the_game_that_was_there(host):
    old = await host.server.back_up("scheduled", host.now)
    await host.play(HURT)

    first, *_ = [await host.restore(old.path) for _ in range(2 * backups.OTHERS_KEPT)]

    assert len(await host.server.backups()) == 1 + backups.OTHERS_KEPT
    await host.restore(first.path)
    assert await host.hp() == 499


async def test_a_button_that_was_waiting_behind_a_restore_does_nothing(host):
    async with host.server.closed():
        press = asyncio.create_task(
            host.game.submit(host.server, Request(HURT, GM, HERE), pressed=5)
        )
        await asyncio.sleep(0)
        host.sql("""INSERT INTO records VALUES ('server', 'Restored', '{"after": 6}', 1, NULL)""")

    with pytest.raises(Refused, match="before this server was restored"):
        await press


async def test_a_save_with_pages_of_another_size_is_restored(host):
    backup = await host.server.back_up("manual", host.now)
    with closing(sqlite3.connect(backup.path)) as file:
        file.executescript("PRAGMA page_size = 1024; VACUUM")
    await host.play(HURT)

    await host.restore(backup.path)

    assert await host.hp() == 500


@pytest.mark.parametrize("left", [b"not sqlite" * 99, b"", None], ids=["junk", "empty", "gone"])
async def test_a_ruined_file_is_not_started_afresh_and_a_backup_takes_its_place(host, left):
    backup = await host.server.back_up("manual", host.now)
    await host.restart()
    host.server.path.unlink() if left is None else host.server.path.write_bytes(left)
    with pytest.raises(Damaged):
        await host.hp()

    safety = await host.restore(backup.path)

    assert await host.hp() == 500
    assert (safety and safety.path.read_bytes()) == left


async def test_a_restore_that_fails_part_way_changes_nothing(host, monkeypatch):
    backup = await host.server.back_up("manual", host.now)
    await host.play(HURT)

    class CutShort(sqlite3.Connection):
        def backup(self, target, progress):
            super().backup(target, pages=3, progress=lambda *_: progress(sqlite3.SQLITE_BUSY, 0, 0))

    connect = sqlite3.connect
    with monkeypatch.context() as patch:
        patch.setattr(
            restoring.sqlite3, "connect", lambda *a, **k: connect(*a, **{"factory": CutShort} | k)
        )
        with pytest.raises(StoreError):
            await host.restore(backup.path)

    assert await host.hp() == 499
    assert host.sql("PRAGMA integrity_check") == [("ok",)]
    assert not list((host.folder / saves.SCRATCH).iterdir())


async def test_a_newer_file_and_the_log_that_its_crash_left_are_not_touched(host):
    backup = await host.server.back_up("manual", host.now)
    host.sql("PRAGMA user_version = 99")
    crashed = host.game.servers[2]
    files = {crashed.path: host.server.path.read_bytes()}
    files[saves.log_of(crashed.path)] = saves.log_of(host.server.path).read_bytes()
    for path, data in files.items():
        path.write_bytes(data)

    with pytest.raises(NewerFormat):
        await host.hp(2)
    with pytest.raises(NewerFormat):
        await host.restore(backup.path, server=2)

    assert {path: path.read_bytes() for path in files} == files
