"""`innkeep db`."""

import asyncio
import json

import pytest
from typer.testing import CliRunner

from innkeep_bot.cli import serve
from innkeep_bot.cli.db import app, editing
from innkeep_bot.custody import transplanting
from innkeep_bot.custody.exporting import backup_of
from innkeep_bot.store import migrating
from innkeep_bot.store.holding import claim
from innkeep_bot.store.shards import ALL, Shards
from innkeep_content.installed import PluginError
from innkeep_rules.kernel import Request
from innkeep_rules.systems.fights import StartFight
from innkeep_rules.systems.scenes import scene_key
from innkeep_rules.systems.settings import Configure
from tests.store.conftest import HURT, POISON
from tests.table import GM


@pytest.fixture
def db(host, monkeypatch):
    monkeypatch.setenv("INNKEEP_DATA_DIR", str(host.folder))

    async def run(line, fails=False, as_json=True):
        words = line.split() + ["--json"] * as_json
        done = await asyncio.to_thread(CliRunner().invoke, app, words, catch_exceptions=False)
        assert done.exit_code == fails, done.output
        if fails:
            return done.stderr + done.stdout
        return json.loads(done.stdout) if as_json else done.stdout

    return run


async def test_saves_are_listed_inspected_checked_and_backed_up_beside_a_bot(host, db):
    await host.play(HURT)
    with claim(host.folder, ALL):
        (backup,) = await db("backup")
        (save,) = await db("list")
        assert (save["server"], save["latest_entry"], save["backups"]) == (1, 2, 1)
        assert await db("backups 1") == [backup]
        assert await db("check") == [{"server": 1, "ok": True, "faults": []}]
        assert "Mira" in await db("inspect 1 --kind creature", as_json=False)
        assert "Vitals" in [kind["kind"] for kind in await db("inspect 1")]
        assert (await db("inspect 1 c1.1 --kind Vitals"))[0]["body"] == {"hp": 499}
        for line in ("edit 1 c1.1 Vitals hp=1", f"restore 1 {backup['name']}"):
            assert "not safe beside it" in await db(line, fails=True)

    await host.play(HURT)
    assert await host.hp() == 498


async def test_an_edit_is_backed_up_and_booked_and_lets_no_game_time_pass(host, db):
    await host.play(POISON)
    await host.restart()

    with claim(host.folder, ALL) as hold:
        hold.settle(new=True)
    with claim(host.folder, Shards.of(2, [1])):
        assert (await db("edit 1 c1.1 vitals hp=7"))["backup"].endswith("-edit-2")
        await db("edit 1 c1.1 Inventory copper=250")

    assert await host.hp() == 7
    last = "SELECT balance, why FROM ledger ORDER BY number DESC LIMIT 1"
    assert host.sql(last) == [(250, "Host edit")]


async def test_check_names_a_bad_record_and_edit_mends_it(host, db):
    await host.play(HURT)
    await host.restart()
    host.sql("""UPDATE records SET body = '{"hp": "many"}' WHERE kind = 'Vitals'""")
    assert "c1.1 Vitals: hp" in await db("check 1", fails=True)

    await db("edit 1 c1.1 Vitals hp=12")

    assert (await db("check"))[0]["ok"]
    assert await host.hp() == 12


async def test_a_lost_save_is_listed_and_its_backup_restored(host, db):
    (backup,) = await db("backup 1")
    await host.restart()
    host.server.path.unlink()
    assert (await db("list"))[0]["status"] == "it is missing or empty"

    await db(f"restore 1 {backup['name']}")

    assert await host.hp() == 500


async def test_a_backup_of_an_older_format_is_brought_up_to_date(host, db, monkeypatch):
    (backup,) = await db("backup 1")
    await host.restart()
    (script := host.folder / "next.sql").write_text(
        "CREATE TABLE debts AS SELECT name, 7 AS debt FROM accounts"
    )
    monkeypatch.setattr(migrating, "_SCRIPTS", [*migrating._SCRIPTS, script])
    for module in (migrating, transplanting):
        monkeypatch.setattr(module, "FORMAT", len(migrating._SCRIPTS))

    await db(f"restore 1 {backup['name']}")

    assert host.sql("PRAGMA user_version") == [(migrating.FORMAT,)]
    assert host.sql("SELECT name, debt FROM debts") == [("Mira", 7)]
    assert await host.hp() == 500


@pytest.mark.parametrize("server", [1, 2])
async def test_only_a_servers_own_backup_keeps_its_channels(host, db, server):
    table, log = 10**17 + 1, 10**17 + 2
    for intent in (Configure(log_channel=log), StartFight()):
        await host.game.submit(host.server, Request(intent, GM, scene_key(table)))
    (out := host.folder / "out").mkdir()
    await host.restart()
    (file,) = backup_of(host.server.path, 1, {}, out, 2**20)

    await db(f"restore {server} {file}")

    records = str(host.sql("SELECT * FROM records", server))
    assert [str(each) in records for each in (table, log)] == [server == 1] * 2
    assert "Mira" in records


async def test_a_reshard_carries_saves_and_the_time_of_stopping(host, db):
    await host.make(server := 1 << 22)
    await host.game.uptime.start(host.now)
    await host.restart()
    second = host.folder / "second"

    _, moved = await db(f"reshard --shards 4 {host.folder} {second}")

    assert (moved["shard_ids"], moved["servers"], moved["moved_in"]) == ([1, 3], 1, 1)
    assert [each["server"] for each in await db(f"list --data-dir {second}")] == [server]
    assert json.loads((second / "uptime-1.json").read_text())["alive"] == host.now
    assert "another shard's" in await db(f"restore {server} x", fails=True)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("list --data-dir nowhere", "nowhere is not a folder"),
        ("inspect 3", "no save of server 3"),
        ("inspect 2", "not a database"),
        ("backup", "2.sqlite: file is not a database"),
        ("edit 2 c1.1 Vitals hp=1", "not a database"),
        ("edit 1 c1.1 Vitals hp=many", "hp: Input should be a valid integer"),
        ("edit 1 c1.1 Vitals mana=1", "The fields of Vitals are hp"),
        ("edit 1 c1.1 Vitals hp", "FIELD=VALUE"),
        ("edit 1 c9.9 Vitals hp=1", "Nothing has the key"),
        ("edit 1 c1.1 Zzz hp=1", "kind of record"),
        ("restore 1 yesterday", "no file and no backup"),
        ("restore 1 {folder}/2.sqlite", "not a backup"),
        ("reshard {folder} {folder}", "named twice"),
    ],
)
async def test_bad_input_gets_its_cause_and_changes_nothing(host, db, line, cause):
    await host.restart()
    host.game.servers.path(2).write_bytes(b"not sqlite" * 99)
    before = host.sql("SELECT * FROM records")

    assert cause in await db(line.format(folder=host.folder), fails=True)

    assert host.sql("SELECT * FROM records") == before


async def test_settings_that_powershell_saved_are_refused_with_the_cause(db, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / ".env").write_text("INNKEEP_BACKUP_HOURS=12", encoding="utf-16")

    assert "not saved as UTF-8" in await db("list", fails=True)
    with pytest.raises(serve.CannotServe, match="not saved as UTF-8"):
        serve._settings()


async def test_a_broken_plug_in_ends_an_edit_in_words(db, monkeypatch):
    def broken():
        raise PluginError("The plug-in hearth cannot be loaded")

    monkeypatch.setattr(editing, "built_in_rules", broken)

    assert "hearth cannot be loaded" in await db("edit 1 c1.1 Vitals hp=1", fails=True)
