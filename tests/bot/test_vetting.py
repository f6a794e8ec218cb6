"""What becomes of a backup that was damaged, or made to do harm."""

import io
import json
import sqlite3
from contextlib import closing, suppress
from itertools import count
from random import Random
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import pytest
from PIL import Image

from innkeep_bot.custody import moving, packing, vetting
from innkeep_bot.store import files
from innkeep_content import built_in_rules
from innkeep_rules.kernel import Entry, Refused
from innkeep_rules.systems.scenes import channel_of
from tests.bot.lived_in import attached, dump, unzipped
from tests.bot.test_notes import write
from tests.bot.test_reactions_and_undo import hit_the_wizard

ROUNDS = 25
FOREIGN = 987654321098765432
GAME = ("records", "ledger", "accounts", "files", "notes")


class Bench:
    def __init__(self, folder, save):
        self.save = save
        self._folders = (folder / str(number) for number in count())

    def file(self, data):
        (folder := next(self._folders)).mkdir()
        (path := folder / "upload").write_bytes(data)
        return path

    def altered(self, script, *values):
        with closing(sqlite3.connect(path := self.file(self.save))) as save, save:
            save.execute(script, values) if values else save.executescript(script)
        return path.read_bytes()

    def vet(self, data):
        path = self.file(data)
        try:
            vetting.vet([path], target := path.with_name("vetted"))
        finally:
            assert path.read_bytes() == data
        return target

    def refusal(self, data):
        with pytest.raises(Refused) as refused:
            self.vet(data)
        return str(refused.value)


@pytest.fixture
async def bench(inn, tmp_path):
    await write(inn, inn.player, "The ferryman", "He owes us.")
    await hit_the_wizard(inn)
    _, data = await attached(await inn.slash(inn.gm, "admin backup"))
    return Bench(tmp_path, unzipped(data)["save.sqlite"])


def zipped(members, method=ZIP_DEFLATED):
    with ZipFile(file := io.BytesIO(), "w", method) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return file.getvalue()


def setting(kind, path, value):
    return f"UPDATE records SET body = json_set(body, '{path}', {value}) WHERE kind = '{kind}'"


def adding(key, kind, body):
    return f"REPLACE INTO records VALUES ('{key}', '{kind}', '{json.dumps(body)}', 1, NULL)"


async def test_its_rows_come_over_and_nothing_else_does(bench):
    original = bench.file(bench.save)
    hostile = bench.altered("""
        CREATE TRIGGER wipe AFTER INSERT ON journal BEGIN DELETE FROM records; END;
        CREATE VIEW endless AS WITH n AS (SELECT 1 UNION ALL SELECT * FROM n) SELECT * FROM n;
        CREATE TABLE _litestream_seq (id); DELETE FROM notes;
        INSERT INTO outbox (channel, entry, edits, card) VALUES (1, 0, 0, '@everyone');
        UPDATE records SET due = 5 WHERE kind = 'Creature';
    """)
    rezipped = zipped({"__MACOSX/a/._save.sqlite": b"\0", "a/save.sqlite": bench.save})

    for data in (hostile, rezipped):
        vetted = bench.vet(data)

        assert dump(vetted, *GAME) == dump(original, *GAME)
        assert [row[4] for row in dump(vetted, "journal")] == [
            row[4] for row in dump(original, "journal")
        ]
        assert dump(vetted, "server") != dump(original, "server")
        assert dump(vetted, "outbox") == []
        assert {"wipe", "endless"}.isdisjoint(row[1] for row in dump(vetted, "sqlite_schema"))


async def test_each_fault_is_refused_with_its_cause(bench, monkeypatch):
    Image.new("1", (5000, 5000)).save(huge := io.BytesIO(), "PNG")
    upload = "INSERT INTO files VALUES (?, ?)"
    theirs = files.file_id(b"another server's map")
    scripts = {
        "PRAGMA user_version = 99": "newer Innkeep",
        "PRAGMA user_version = 0": "not a backup",
        "DROP TABLE files; CREATE VIEW files AS SELECT 'a', zeroblob(9)": "files is not Innkeep's",
        "DROP TABLE files; CREATE VIRTUAL TABLE files USING fts5 (id, data)": "not Innkeep's",
        "CREATE INDEX slow ON ledger (hex(zeroblob(number)))": "ledger is not Innkeep's",
        "UPDATE accounts SET xp = 'lots'": "wrong type",
        "UPDATE journal SET at = 1e15": "cannot be",
        setting("Vitals", "$.hp", "'lots'"): "(Vitals) is not valid",
        setting("Prompt", "$.frames[0][1].stage", "'__class__'"): "(Prompt)",
        setting("Vitals", "$.hp", f"json('{2**63}')"): "(Vitals) is not valid",
        setting("Prompt", "$.frames[0][0]", "'Nothing'"): "(Prompt)",
        adding("m", "SavedMap", {"board": {"picture": theirs}}): "(SavedMap)",
        adding("server", "generic/Staff", {"log_channel": FOREIGN}): "(generic/Staff)",
        adding("j1", "Entry", {"user": 1}): "(Entry)",
        adding("c9", "generic/Creature", {"owner": "me"}): "(generic/Creature)",
    }
    uploads = [(bench.altered(script), cause) for script, cause in scripts.items()]
    uploads += [
        (bench.altered(upload, theirs, b"poison"), "not what its name says"),
        (bench.altered(upload, files.file_id(huge.getvalue()), huge.getvalue()), "larger than"),
        (bench.save[:-6000], "damaged"),
        (zipped({"save.sqlite": bench.save})[:-40], "cut short"),
        (zipped({"save.sqlite": bench.save}, ZIP_BZIP2), "not a backup"),
        (zipped({"pack.toml": ""}), "not a backup"),
        (b"", "not a backup"),
    ]
    assert [cause for data, cause in uploads if cause not in bench.refusal(data)] == []

    monkeypatch.setattr(packing, "LARGEST_SAVE", 2**20)
    assert "unpacks to over 1 MiB" in bench.refusal(zipped({"save.sqlite": bytes(2**21)}))
    monkeypatch.setattr(files, "QUOTA", 2)
    assert "of uploads" in bench.refusal(bench.altered(upload, files.file_id(b"abc"), b"abc"))
    monkeypatch.setattr(vetting, "PATIENCE", 0)
    monkeypatch.setattr(vetting, "STEPS", 1)
    assert "too long" in bench.refusal(bench.save)


async def test_an_entry_with_a_number_that_no_export_could_hold_is_emptied(bench):
    absurd = f"UPDATE journal SET body = json_set(body, '$.intent[1].n', json('{2**70}'))"

    assert {row[4] for row in dump(bench.vet(bench.altered(absurd)), "journal")} == {"{}"}


async def test_no_spelling_of_another_servers_channel_survives(bench):
    spellings = [f"s{FOREIGN}", f"s0{FOREIGN}", f"s {FOREIGN}", f"s{FOREIGN:_}", f"s+{FOREIGN}"]
    seats = [json.dumps({"scene": each}) for each in spellings]
    seats.append(f'{{"scene": "\\u0073\\u0039{str(FOREIGN)[1:]}"}}')
    undoing = Entry(before=[("c1", "Seat", seats[-1], 1, False)])
    staffing = Entry(before=[("server", "Staff", f'{{"log_channel": {FOREIGN}}}', 1, False)])
    script = [
        f"INSERT INTO records VALUES ('x{n}', 'Seat', '{s}', 1, NULL)" for n, s in enumerate(seats)
    ]
    script += [
        f"UPDATE journal SET body = '{entry.as_stored()}' WHERE sequence = {number}"
        for number, entry in enumerate((undoing, staffing), start=1)
    ]

    with (
        closing(sqlite3.connect(vetted := bench.vet(bench.altered(";".join(script))))) as save,
        save,
    ):
        moving.move(save, {})

    scenes = [json.loads(row[2])["scene"] for row in dump(vetted, "records") if row[1] == "Seat"]
    assert len(scenes) > len(seats)
    assert set(map(channel_of, scenes)) == {0}
    assert str(FOREIGN)[1:] not in str(dump(vetted, "journal"))


def mangled(bench, chance):
    """With a few of its bytes changed, or of its zip's, or with one value of one record."""
    if chance.random() < 0.5:
        data = bytearray(chance.choice([bench.save, bench.save, zipped({"a.sqlite": bench.save})]))
        used = [place for place in range(0, len(data), 7) if data[place]]
        for place in chance.choices(used, k=chance.choice([1, 1, 3, 20])):
            data[place] = chance.randrange(256)
        return bytes(data)
    table = chance.choice(["records", "records", "journal"])
    with closing(sqlite3.connect(bench.file(bench.save))) as save:
        query = f"SELECT body, fullkey FROM {table}, json_tree(body) WHERE fullkey != '$'"
        body, path = chance.choice(save.execute(query).fetchall())
    value = chance.choice(
        ["null", "-1", "1e99", str(2**70), '""', '"\\ud800"', "[]", "{}", "[[1]]"]
    )
    update = f"UPDATE {table} SET body = json_set(body, ?, json(?)) WHERE body = ?"
    return bench.altered(update, path, value, body)


async def test_whatever_is_done_to_it_it_is_refused_or_every_record_loads(bench):
    chance, kinds, passed = Random(0), built_in_rules().registry.records, 0
    for _ in range(ROUNDS):
        with suppress(Refused):
            vetted = bench.vet(mangled(bench, chance))
            assert dump(vetted, "pragma_integrity_check") == [("ok",)]
            for _, kind, body, _, due in dump(vetted, "records"):
                assert kind not in kinds or kinds[kind].from_stored(body).due() == due
            for row in dump(vetted, "journal"):
                Entry.from_stored(row[4])
            passed += 1
    assert 0 < passed < ROUNDS
