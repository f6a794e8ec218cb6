"""The files that a pack comes in, and the limits on them."""

import io
import json
import random
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import pytest

from innkeep_content import built_in, faults_of
from innkeep_content.files import files_in
from innkeep_content.reading import read_pack
from innkeep_content.zips import UnreadablePack, unzipped


def faults(name, text):
    base = built_in()
    pack = read_pack(name, files_in(name, text.encode()), base.registry.domains)
    return faults_of(base.under(pack))


def zipped(members, method=ZIP_DEFLATED):
    with ZipFile(data := io.BytesIO(), "w", method) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return data.getvalue()


def test_a_zip_gives_its_files_with_forward_slashes_and_without_hidden_ones():
    members = {"a\\b.png": b"1", "a/": b"", "a/.DS_Store": b"2", "./c.tmx": b"3"}
    assert unzipped(zipped(members)) == {"a/b.png": b"1", "c.tmx": b"3"}


@pytest.mark.parametrize(
    ("members", "method", "cause"),
    [
        ({"../a.toml": ""}, ZIP_DEFLATED, "outside the zip"),
        ({"/a.toml": ""}, ZIP_DEFLATED, "outside the zip"),
        ({"C:\\a.toml": ""}, ZIP_DEFLATED, "outside the zip"),
        ({str(number): "" for number in range(1001)}, ZIP_DEFLATED, "at most 1,000"),
        ({"a.toml": bytes(2**20 + 1)}, ZIP_DEFLATED, "limit of 1 MiB"),
        ({"a.toml": ""}, ZIP_BZIP2, "Deflate"),
    ],
)
def test_a_zip_is_refused_by_cause(members, method, cause):
    with pytest.raises(UnreadablePack, match=cause):
        unzipped(zipped(members, method), 2**20)


@pytest.mark.parametrize(
    ("members", "cause"),
    [
        ({"a.toml": "", "b/loot.xls": ""}, "“loot.xls” is not read"),
        ({f"{n}.toml": ("a." * 30 + "a=1\n") * 600 for n in range(9)}, "150,000 tables"),
        ({"a.toml": ("a . " * 30 + "a=1\n").encode("utf-16") * 5001}, "150,000 tables"),
        ({"a.json": "[]," * 150_001}, "150,000 tables"),
        ({"a.json": "1," * 1_000_001}, "1,000,000 values"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_pack_is_refused_before_it_is_parsed(members, cause):
    with pytest.raises(UnreadablePack, match=cause):
        files_in("a.zip", zipped(members))


def test_a_damaged_zip_is_read_or_refused():
    chance, whole, refused = random.Random(5), zipped({"a.toml": "[items.pin]" * 9, "é": ""}), 0
    for _ in range(1000):
        data = bytearray(whole)
        data[chance.randrange(len(data))] = chance.randrange(256)
        try:
            unzipped(bytes(data))
        except UnreadablePack:
            refused += 1
    assert 0 < refused < 1000


COPIES = {f"s{n}": {"level": 1, "ops": [{"like": f"spells.s{n + 1}"}] * 9} for n in range(9)}


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("a.json", "[" * 100_000, "32 deep"),
        ("a.toml", "a." * 100_000 + "a = 1", "32 deep"),
        ("a.toml", "items.pin.tags = " + "[" * 40 + "]" * 40, "32 deep"),
        ("a.toml", "items.pin.tags = " + "[" * 220 + "]" * 220, "32 deep"),
        ("a.toml", "monsters.elk.hp = 'many'", "hp: it must be a whole number"),
        ("a.json", json.dumps({"spells": COPIES | {"s9": {"level": 1}}}), "values at most"),
        ("a.json", json.dumps({"items": {str(n): {} for n in range(5001)}}), "limit is 5,000"),
        ("a.json", json.dumps({"items": {str(n): {"x": 1} for n in range(300)}}), "after 200"),
        ("a.toml", f"items.pin.name = '{'a' * 4001}'", "4,000 characters"),
        ("a.toml", "items.pin.page = 9_999_999_999", "1,000,000,000 at most"),
        ("a.json", '{"items": {"pin": {}, "pin": {}}}', "'pin' is given twice"),
        ("a.json", '{"items": {"pin": {},}}', "line 1 column"),
        ("a.json", '{"items": {"\\ud800": {}}}', "not JSON"),
        ("a.toml", 'items.pin.name = "A\\nB"', r"could type its '\n'"),
        ("a.toml", "monsters.elk = { hp = 1, name = 'Elk, Elder' }", "a comma"),
        ("a.json", "3", "must be an object"),
        ("a.toml", "items.pin.like = 'items.dager'", "did you mean items.dagger?"),
        ("a.toml", "monsters.elk = { hp = 1, size = 'Large' }", "did you mean large?"),
    ],
    ids=lambda value: value[:20],
)
def test_a_fault_names_its_cause(name, text, cause):
    assert any(cause in fault for fault in faults(name, text))


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        (
            "[spells.zap]\nlevel = 1\n[spells.zap.ops]\nheal = 1\nrange = 30",
            (
                "spells.zap: “range” fell under [spells.zap.ops]; move it above that line,"
                " under [spells.zap]"
            ),
        ),
        (
            "[monsters.elk]\n[monsters.elk.powers]\nhp = 4",
            (
                "monsters.elk: “hp” fell under [monsters.elk.powers]; move it above that line,"
                " under [monsters.elk]"
            ),
        ),
        (
            "[items.pin]\nspells.zap = { level = 1 }",
            "items.pin: “spells” fell under [items.pin]; move it above the file's first section",
        ),
        (
            "spells.zap = { level = 1, ops.apply = { modifers = [] } }",
            "spells.zap.ops.0.apply.modifers: there is no such field here; did you mean modifiers?",
        ),
    ],
)
def test_a_key_in_the_wrong_place_is_one_fault_that_says_where_it_belongs(text, fault):
    assert faults("a.toml", text) == [f"a.toml: {fault}"]
