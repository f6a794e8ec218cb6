"""Scheduled backups, and the quotas."""

import os
import shutil
import sqlite3
from contextlib import closing

import pytest

from innkeep_bot.custody import marks
from innkeep_bot.hosting import upkeep
from innkeep_bot.hosting.upkeep import Upkeep
from innkeep_bot.store import Damaged, Post, StoreError, backups, migrating, quotas
from innkeep_rules.kernel import Refused
from innkeep_rules.systems import characters, rolling
from innkeep_rules.systems.custody import Forgotten
from tests.store.conftest import DAY, HURT


@pytest.fixture
def chore(host, monkeypatch):
    monkeypatch.setattr(upkeep, "CHORES_TO_A_ROUND", 1)
    return Upkeep(host.game).chore


async def test_a_server_is_backed_up_once_a_day_and_only_if_it_has_changed(host, chore):
    await host.game.options(host.game.servers[2])  # It has a file, and has never played.
    await chore()
    await host.play(HURT)
    host.now += DAY - 1
    await chore()
    assert len(await host.server.backups()) == 1

    for _ in range(3):
        host.now += DAY
        await chore()

    assert [backup.sequence for backup in await host.server.backups()] == [2, 1]
    assert not await host.game.servers[2].backups()


async def test_seven_days_are_kept_however_many_are_taken_by_hand(host, chore):
    for _ in range(9):
        host.now += DAY
        await host.play(HURT)
        await chore()
        await host.server.back_up("manual", host.now)

    kept = [(backup.why, backup.sequence) for backup in await host.server.backups()]
    assert sorted(kept) == [
        *(("manual", entry) for entry in (8, 9, 10)),
        *(("scheduled", entry) for entry in range(4, 11)),
    ]


async def test_all_but_the_newest_go_after_a_month_in_which_the_bot_ran(host, chore):
    await host.server.back_up("manual", host.now)
    await host.play(HURT)
    await chore()
    host.game.uptime.skip(host.now, host.now + 90 * DAY)
    host.now += 90 * DAY
    await chore()
    assert len(await host.server.backups()) == 2

    host.now += 31 * DAY
    await chore()

    assert [backup.sequence for backup in await host.server.backups()] == [2]


async def test_a_round_is_spread_out_and_a_damaged_file_keeps_no_other_from_its_backup(
    host, monkeypatch, caplog
):
    monkeypatch.setattr(upkeep, "CHORES_TO_A_ROUND", 3)
    await host.restart()
    for server in range(2, 6):
        shutil.copy(host.server.path, host.game.servers[server].path)
    host.game.servers[6].path.write_bytes(b"not sqlite" * 99)
    keeper, looked_at = Upkeep(host.game), []

    for _ in range(3):
        await keeper.chore()
        looked_at.append(keeper.backups_taken + keeper.backups_failed)

    assert (looked_at, keeper.backups_failed) == ([2, 4, 6], 1)
    assert "Server 6: could not be backed up" in caplog.text
    assert host.game.servers.open_files == 0


async def test_a_backup_never_takes_the_last_of_the_disk(host, monkeypatch):
    monkeypatch.setattr(backups, "SPARE", 2**62)

    with pytest.raises(StoreError, match="no room"):
        await host.server.back_up("manual", host.now)


async def test_a_migration_follows_a_backup_and_one_that_fails_changes_nothing(host, monkeypatch):
    await host.restart()
    script, old = host.folder / "next.sql", migrating.FORMAT
    script.write_text("DELETE FROM records; SELECT nonsense")
    monkeypatch.setattr(migrating, "_SCRIPTS", [*migrating._SCRIPTS, script])
    monkeypatch.setattr(migrating, "FORMAT", old + 1)
    with pytest.raises(StoreError, match="nonsense"):
        await host.hp()

    script.write_text("CREATE TABLE more (x)")

    assert await host.hp() == 500
    assert host.sql("PRAGMA user_version") == [(old + 1,)]
    (backup,) = await host.server.backups()
    assert backup.why == "migration"
    assert sqlite3.connect(backup.path).execute("PRAGMA user_version").fetchone() == (old,)


async def test_a_full_server_plays_on_and_makes_room_by_deleting(host, monkeypatch):
    await host.make(name="Bram")
    await host.play(HURT)
    assert host.sql("SELECT sum(length(body)) FROM records") == [(host.server.size,)]
    monkeypatch.setattr(quotas, "RECORDS", host.server.size + 100)
    monkeypatch.setattr(quotas, "SMALL_CHANGE", 100)

    with pytest.raises(Refused, match="this one is full"):
        await host.make(name="Cora")
    monkeypatch.setattr(quotas, "RECORDS", 0)
    await host.play(HURT)
    await host.server.back_up("manual", host.now)
    monkeypatch.setattr(quotas, "LEEWAY", 0)
    before = host.server.size
    await host.play(characters.DeleteCharacter(name="Bram"))

    assert host.server.size < before
    assert await host.hp() == 498


async def test_the_oldest_history_makes_room_and_the_game_is_kept(host, chore, monkeypatch):
    for _ in range(9):
        await host.play(rolling.RollDice(dice="d6"))
    await chore()
    assert host.sql("SELECT count(*) FROM journal") == [(10,)]
    for line in (98, 99):
        host.sql(f"INSERT INTO ledger SELECT {line}, 0, 0, '', '', '', 0, '', '', 1, 1, ''")
    for name, most in {"HISTORY": 1000, "LEAST_ENTRIES": 3, "MOST_LINES": 1, "AT_ONCE": 2}.items():
        monkeypatch.setattr(quotas, name, most)

    await chore()

    assert host.sql("SELECT sequence FROM journal") == [(8,), (9,), (10,)]
    assert host.sql("SELECT number FROM ledger") == [(99,)]
    assert await host.hp() == 500


async def test_only_the_latest_of_a_long_backlog_of_posts_are_kept(host):
    async with host.server.lock:
        await host.server.post(Post(1, 0, False, str(number)) for number in range(2005))
        await host.server.stored()

    assert host.sql("SELECT count(*), min(card + 0) FROM outbox") == [(2000, 5)]


async def test_a_file_whose_index_is_damaged_gives_no_backup(host):
    await host.restart()
    with closing(sqlite3.connect(host.server.path)) as file:
        file.executescript(
            "PRAGMA writable_schema = ON; UPDATE sqlite_schema"
            " SET sql = replace(sql, '$.scene', '$.user') WHERE name = 'journal_by_scene'"
        )

    with pytest.raises(Damaged, match="journal_by_scene"):
        await host.server.back_up("manual", host.now)

    assert not await host.server.backups()


async def test_with_no_schedule_a_backup_is_taken_only_to_replace_one_from_before_an_erasure(
    host, monkeypatch
):
    monkeypatch.setattr(upkeep, "CHORES_TO_A_ROUND", 1)
    keeper, old = Upkeep(host.game, backup_hours=0), await host.server.back_up("manual", host.now)
    os.utime(old.path, (0, 0))
    await host.play(HURT)
    host.now += 31 * DAY
    await keeper.chore()
    assert await host.server.backups() == [old]

    marks.keep(host.server.path, Forgotten())
    await keeper.chore()

    assert [backup.why for backup in await host.server.backups()] == ["scheduled"]
