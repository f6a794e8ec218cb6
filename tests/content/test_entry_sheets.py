"""Packs with an entry on each row."""

from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from innkeep_content import built_in
from innkeep_content.files import files_in
from innkeep_content.reading import read_pack
from innkeep_content.rows import as_csv
from innkeep_content.zips import UnreadablePack, zipped
from tests.content.spreadsheets import workbook


def read(filename, data):
    data = data.encode() if isinstance(data, str) else data
    return read_pack(filename, files_in(filename, data), built_in().registry.domains)


def test_cells_become_what_their_fields_take():
    pack = read(
        "Bog_Monsters.csv",
        "My bog\n\nName;HP;CR;Size;Skills;Senses.Darkvision;Description;Gear\n"
        "Bog Imp;7;0,25;Small;Stealth, Sleight of Hand;60;[sic] 12;{ dagger = 2 }",
    )
    assert pack.tables["monsters"] == {
        "bog-imp": {
            "name": "Bog Imp",
            "hp": 7,
            "cr": 0.25,
            "size": "small",
            "skills": ["stealth", "sleight-of-hand"],
            "senses": {"darkvision": 60},
            "description": "[sic] 12",
            "gear": {"dagger": 2},
        }
    }


def test_one_spreadsheet_holds_several_domains_and_tables():
    book = workbook(
        Items=[["Name", "Weight", "Metal"], ["Pin", 0.5, True]],
        Spells=[["Name", "Range", "Like"], ["Far Bolt", 300, "spells.fire-bolt"]],
        Monsters=[["d2", "Name", "Number"], [1, "Ogre", 1], [2, "Wolf", "1d4"]],
    )
    layer = built_in().under(read("bog.xlsx", book))
    assert layer.faults == []
    assert list(layer.files) == [("items", "pin"), ("spells", "far-bolt"), ("tables", "monsters")]


@pytest.mark.parametrize(
    ("filename", "data", "cause"),
    [
        ("bog.csv", "name,hp\nImp,3", "name the file or sheet after what it holds"),
        ("bog.csv", "domain,id\nmonstrs,imp", "Did you mean monsters?"),
        ("items.csv", "name;gold\nPin;1,500", "row 2: items.pin.gold: “1,500” is not a plain"),
        ("items.csv", "name;gold\nPin;1.500", "“1.500” is not a plain number"),
        ("items.csv", "name,gold\nPin,1\npin,2", "items.pin is here twice"),
        ("items.csv", "name,gold\nPin,1\nTotal,1", "row 3: it is a total"),
        ("items.csv", "name,gold,remarks\nPin,1,Old", "no such field here; remove it"),
        ("items.csv", "name,gold\n,1", "row 2: it has no id or name"),
        ("items.csv", "name,golld\nPin,1", "did you mean gold?"),
        ("items.csv", "name,weapon\nPin,{ kind", "items.pin.weapon: not TOML"),
        ("a.xlsx", workbook(Monsters=[["id", "cr"], ["imp", date(2024, 1, 2)]]), "the date"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_fault_is_named(filename, data, cause):
    assert cause in "\n".join(built_in().under(read(filename, data)).faults)


def test_spreadsheets_in_a_zip_count_as_what_they_unpack_to():
    book = zipped({"sheet.xml": b" " * 3_000_000})
    with pytest.raises(UnreadablePack, match="4 MiB"):
        read("a.zip", zipped({"a.xlsx": book, "b.xlsx": book}))


HEADINGS = ["like", "hp", "cr", "size", "skills", "powers", "powers.a", "powers.a.ops", "scores"]
CELLS = ["", "1", "1/0", "nan", "a, b", "[", "[[]]", "{}", "{ a = 1979-05-27 }", "monsters.ogre"]


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.dictionaries(st.sampled_from(HEADINGS), st.sampled_from(CELLS), min_size=1))
def test_any_row_gives_an_entry_or_a_fault(cells):
    layer = built_in().under(
        read("monsters.csv", as_csv([["id", *cells], ["bog-imp", *cells.values()]]))
    )
    assert ("bog-imp" in layer.tables["monsters"]) != bool(layer.faults)


def test_thousands_are_read_where_they_can_be_nothing_else():
    tables = read("monsters.csv", "```\nname;hp;xp\nImp;1,200;18,000\n```").tables
    assert tables["monsters"] == {"imp": {"name": "Imp", "hp": 1200, "xp": 18_000}}
    assert read("items.csv", "name;gold\nPin;1\xa0500").tables["items"]["pin"]["gold"] == 1500


def test_a_sheet_of_notes_does_not_become_a_table_for_all_to_read():
    book = workbook(Notes=[["The mayor did it"]], Items=[["name", "gold"], ["Pin", 1]])
    assert list(read("a.xlsx", book).files) == [("items", "pin")]
