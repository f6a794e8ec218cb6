import json

from typer.testing import CliRunner

from innkeep_bot.cli.main import app
from tests.bot.reading import text
from tests.character_files import beyond, foundry


def upload(document):
    return "mira.json", json.dumps(document).encode()


async def test_a_character_is_previewed_corrected_imported_and_updated(inn):
    preview = await inn.slash(inn.player, "char import", file=upload(beyond()))
    assert preview.ephemeral
    assert "**AC** 19 · **HP** 66" in text(preview)

    form = await inn.player.click(preview, label="Correct numbers")
    preview = (await inn.player.submit_modal(form, {"numbers": "AC 21"})).response
    assert "walks into the inn" in text(await inn.click(inn.player, preview, "Import"))
    assert (await inn.inspect("Mira"))["ac"] == 21

    again = await inn.slash(inn.player, "char import", file=upload(beyond(baseHitPoints=50)))
    assert "Maximum HP: 66 → 68" in text(again)
    assert "AC: 21 → 19" in text(await inn.click(inn.player, again, "Update"))
    edit = await inn.slash(inn.player, "char edit", reason="A boon", numbers="Speed 35")
    assert "Speed: 30 → 35" in text(edit)
    stored = b"".join(each.read_bytes() for each in inn.folder.rglob("*") if each.is_file())
    assert b"Thick Hide" in stored
    assert b"secret-user" not in stored


async def test_a_cancelled_import_makes_nobody(inn):
    preview = await inn.slash(inn.player, "char import", file=upload(foundry()))
    assert "Spark (3 per Short Rest)" in text(preview)
    assert "Nothing was imported" in text(await inn.click(inn.player, preview, "Cancel"))


def test_the_command_line_gives_the_same_preview(tmp_path):
    (file := tmp_path / "mira.json").write_bytes(upload(foundry())[1])
    result = CliRunner().invoke(app, ["import", "character", str(file), "--json"])
    wanted = {"name": "Mira", "level": 5, "ac": 16, "max_hp": 43}
    assert wanted.items() <= json.loads(result.stdout).items()


async def test_a_gm_sets_xp_and_gold_from_a_spreadsheet_all_or_nothing(inn):
    await inn.slash(inn.player, "char quick", name="Mira", class_="Bard", hp=9, scores="9 " * 6)
    await inn.slash(inn.other, "char quick", name="Bo", class_="Bard 2", hp=9, scores="9 " * 6)
    good = "Our ledger\r\nPlayer;CHARACTER;XP;Gold\r\nAl;mira;1,200;12,5\r\nCy;Bo;;40 gp\r\n"
    bad = good + "Di;Nobody;1;1\r\nEd;Bo;5;1\r\nFay;Mira;1.200;-3\r\n"

    async def balances(member, rows):
        return await inn.slash(member, "gm balances", file=("old.csv", rows.encode("utf-16")))

    faults = text(await balances(inn.gm, bad))
    for fault in ("no character called Nobody", "also in row 4", "is level 2", "“1.200” is not"):
        assert fault in faults
    assert "GM" in text(await balances(inn.player, good))
    preview = await balances(inn.gm, good)
    assert "0 → 1,200 XP" in text(preview)
    assert "2 characters" in text(await inn.click(inn.gm, preview, "Apply"))
    assert "12 gp 5 sp" in text(await inn.slash(inn.player, "bag show"))
    assert "2 characters would not change" in text(await balances(inn.gm, good))
    await inn.slash(inn.gm, "undo")
    assert "0 → 1,200 XP" in text(await balances(inn.gm, good))
