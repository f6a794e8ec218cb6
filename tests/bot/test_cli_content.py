import json
from zipfile import ZipFile

import pytest
from typer.testing import CliRunner

from innkeep_bot.cli.main import app

PACK = """
[monsters.bog-troll]
hp = 70
ac = 14
features = "sodden"

[features.sodden]
note = "It leaves puddles."
"""


def content(*words):
    return CliRunner().invoke(app, ["content", *map(str, words)])


def printed(*words):
    result = content(*words, "--json")
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def test_coverage_counts_every_entry_once():
    counts = printed("coverage")

    assert list(counts) == ["monster", "spell", "feature", "item"]
    for row in counts.values():
        assert row["automated"] + row["assisted"] + row["narrated"] == row["total"]
        assert 0 < row["automated"] <= row["with_mechanics"] <= row["total"]
    assert str(counts["item"]["total"]) in content("coverage").stdout


def test_coverage_counts_class_features_apart():
    counts = printed("coverage")["feature"]["class_features"]

    assert counts["total"] == 232
    assert counts["with_mechanics"] >= 200


def test_show_finds_a_name_in_any_case():
    bless = printed("show", "spell", "BLESS")
    assert (bless["name"], bless["level"], bless["concentration"]) == ("Bless", 1, True)


def test_show_reads_a_pack_and_counts_a_borrowed_note(tmp_path):
    (pack := tmp_path / "bog.toml").write_text(PACK, encoding="utf-8-sig", newline="\r")

    troll = printed("show", "monster", "bog troll", "--pack", pack)

    assert (troll["ac"], troll["hp"], troll["automation"]) == (14, 70, "assisted")


def test_validate_reads_a_zip_and_passes_over_hidden_files(tmp_path):
    with ZipFile(tmp_path / "bog.zip", "w") as archive:
        archive.writestr("bog/Bog.TOML", PACK + "[monsters.ogre]\nhp = 5")
        archive.writestr("__MACOSX/bog/._Bog.toml", b"\0\xff")

    assert printed("validate", tmp_path / "bog.zip") == {
        "adds": ["monsters.bog-troll", "features.sodden"],
        "replaces": ["monsters.ogre"],
    }


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("gone.toml", None, "No such file"),
        ("a.toml", b"# nothing", "no entries"),
        ("a.zip", b"[items.pin]", "not a zip"),
        ("a.toml", "[items.épée]".encode("cp1252"), "line 1 is not text in UTF-8"),
        ("a.toml", "[items.pin]\ngold =\xa01".encode(), r"'gold =\xa01'"),
        ("a.toml", b'[items.pin]\nname = ""', "items.pin.name: it is blank"),
        ("a.toml", b'spells.boom = { name = "fireball", level = 3 }', "spells.fireball is already"),
        ("a.toml", b'spells.zap = { level = 1, classes = "wizzard" }', "did you mean wizard?"),
        ("a.toml", b"spells.zap = { level = 1, ops = { choose = { hott = [] } } }", "no choice"),
    ],
)
def test_validate_names_the_cause(tmp_path, name, data, cause):
    if data:
        (tmp_path / name).write_bytes(data)

    result = content("validate", tmp_path / name)

    assert (result.exit_code, result.stdout) == (1, "")
    assert cause in result.stderr


@pytest.mark.parametrize(
    ("words", "cause"),
    [(("spell", "fierball"), "Did you mean Fireball?"), (("hat", "x"), "no kind")],
)
def test_show_names_what_it_cannot_find(words, cause):
    result = content("show", *words)
    assert result.exit_code == 1
    assert cause in result.stderr
