from datetime import date
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from typer.testing import CliRunner

from innkeep_bot.cli.main import app
from innkeep_content import ContentError, over_built_in
from innkeep_content.previews import table_in
from innkeep_rules.kernel import Refused
from innkeep_rules.systems.tables import TABLES
from tests.content.spreadsheets import workbook

SHARED = Path(__file__).parents[3] / "shared/data/tables"
GOODS = [(1, 4, "Sacks"), (5, 5, "Rope, frayed"), (6, 6, "Bricks")]


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tables")

    def read(data, name="goods.csv"):
        (folder / name).write_bytes(data.encode() if isinstance(data, str) else data)
        return table_in(folder / name)

    return read


def rows(table):
    return [(row.low, row.high, row.text) for row in table.rows]


@pytest.mark.parametrize(
    "written",
    [
        '01-04,Sacks\n05,"Rope, frayed"\n06,Bricks',
        "1–4|Sacks\n5|Rope, frayed\n6|Bricks",
        "Goods;\n\nD6;RESULT\n1 - 4;Sacks\n;\n5;Rope, frayed\n6;Bricks\n".encode("utf-16"),
        "Wurf;Ware\n1 to 4;Sacks\n5.0;Rope, frayed\n6;Bricks",
        "Result\tRoll\nBricks\t6\nSacks\t1-4\nRope, frayed\t5",
        "min;max;text\n1;4;Sacks\n5;5;Rope, frayed\n6;;Bricks",
        "Name;Weight\nSacks;4.0\nRope, frayed;1\nBricks;1",
        "1-4 Sacks\n5 Rope, frayed\n6 Bricks",
    ],
)
def test_ranges_and_weights_are_read_as_people_write_them(read, written):
    table = read(written)
    assert (table.name, rows(table)) == ("Goods", GOODS)


@pytest.mark.parametrize("top", ["", "Result\n", "Goods\n\n", "d3\n", "Name\n", "sep=,\n"])
def test_a_plain_list_has_even_odds(read, top):
    table = read(f"{top}20 arrows\nDice\nRope, frayed")
    assert rows(table) == [(1, 1, "20 arrows"), (2, 2, "Dice"), (3, 3, "Rope, frayed")]


@pytest.mark.parametrize(
    ("written", "dice", "last"),
    [
        ("01-95,a\n96-00,b", "1d100", (96, 100)),
        ("d%,Result\n01-99,a\n00,b", "d%", (100, 100)),
        ("1-99,a\n0,b", "1d100", (100, 100)),
        ("00-49,a\n50-99,b", "1d100-1", (50, 99)),
        ("Roll (2d6),Result\n2-6,a\n7-12,b", "2d6", (7, 12)),
    ],
)
def test_a_tables_dice_follow_from_its_numbers_or_its_heading(read, written, dice, last):
    table = read(written)
    assert (table.notation, table.rows[-1].span) == (dice, last)


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ("1-2,a\n5-6,b", "gap at 3–4"),
        ("2-6,a\n7-12,b", "gap at 1; .* as in 2d6"),
        ("d8,Result\n1-6,a", "gap at 7–8"),
        ("d4,Result\n1-6,a", "1–6 “a” is beyond d4"),
        ("1-4,a\n4-6,b", "4–6 “b” overlaps 1–4 “a”"),
        ("04-Jan,a\n5/6/2024,b\n13-20,c", "(?s)row 1: “04-Jan” is a date.*row 2: .* is a date"),
        ("45295,a\n5,b\n6,c", "row 1: “45295” is a date"),
        ("1,a\n4-2,b", "row 2: “4-2” runs backwards"),
        ("1,a\n2,b\n3+,c", "row 3: “3\\+” is not a range"),
        ("1,a\n2,\n3,c", "row 2: it has no result"),
        ("text,weight\na,0.5", "row 2: its weight is “0.5”"),
        ("text,weight\na,2\nTotal,2", "row 3: it is a total"),
        ("1-4,\n5,", "no results"),
        ("a,3\nb,1", "add headings"),
        ("a\n" * 1001, "1,000 rows"),
        ("\n", "no rows"),
    ],
)
def test_what_is_wrong_with_a_table_is_named(read, written, cause):
    with pytest.raises(Refused, match=cause):
        read(written)


def test_a_range_that_a_spreadsheet_made_a_date_is_named(read):
    with pytest.raises(Refused, match="row 2: “2024-01-04” is a date"):
        read(workbook(A=[["d6", "Result"], [date(2024, 1, 4), "a"], [5, "b"]]), "a.xlsx")


@pytest.mark.parametrize(("sheet", "secret"), [("Sheet1", False), ("GM only", True)])
def test_a_lone_table_has_its_files_name_even_beside_notes(read, sheet, secret):
    table = read(workbook(Notes=[["From the old campaign"]], **{sheet: [["Opal"]]}), "gems.xlsx")
    assert (table.name, table.secret) == ("Gems", secret)


def test_each_sheet_is_a_table_that_the_others_can_name(tmp_path):
    file = tmp_path / "hoard.xlsx"
    file.write_bytes(workbook(Chest=[[1, "[[GM gems]]"]], **{"GM gems": [["Opal"], ["Jet"]]}))
    tables = over_built_in([file]).catalogue[TABLES]
    assert (tables["chest"].secret, tables["gm-gems"].secret) == (False, True)

    file.write_bytes(workbook(Chest=[[1, "[[Gemms]]"]], Gems=[["Opal"]]))
    with pytest.raises(ContentError, match="neither dice nor a table; did you mean gems"):
        over_built_in([file])


@pytest.mark.skipif(not SHARED.exists(), reason="../shared is absent")
def test_the_public_tables_import():
    assert all(
        over_built_in([file]).packs[-1].counts() == {"tables": 1} for file in SHARED.iterdir()
    )
    printed = CliRunner().invoke(app, ["import", "table", str(SHARED / "goods.csv"), "--json"])
    assert '{"low": 7, "high": 8, "text": "Bricks"}' in printed.stdout


PIECES = ["1", "2", "00", "-", "–", ",", ";", "\n", "\n", '"', " ", "a", "d6", "weight", "name"]


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=14).map("".join))
def test_any_text_is_refused_or_has_one_row_for_every_roll(read, written):
    try:
        table = read(written)
    except Refused:
        return
    numbers = [number for low, high, _ in rows(table) for number in range(low, high + 1)]
    assert numbers == list(range(table.reach.low, table.reach.high + 1))
