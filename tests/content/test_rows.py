from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from innkeep_content.rows import as_csv, sheets_in
from innkeep_content.zips import unzipped, zipped
from innkeep_rules.kernel import Refused
from tests.content.spreadsheets import workbook

CLEAN = 'name,gold\n"Épée, bent; old",3\nPin,1\n'
RECORDS = [{"name": "Épée, bent; old", "gold": "3"}, {"name": "Pin", "gold": "1"}]
SHEET = "xl/worksheets/sheet1.xml"


def records(name, data):
    (sheet,) = sheets_in(name, data)
    found = sheet.records(sheet.headings({"name"}))
    return [{heading.lower(): cell for heading, cell in record.items()} for _, record in found]


def altered(old, new):
    parts = unzipped(workbook(Goods=[["name"], ["Pin"]]))
    assert old in parts[SHEET]
    return zipped(parts | {SHEET: parts[SHEET].replace(old, new)})


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.replace("\n", "\r").encode(),
        f"My goods,\n\n{CLEAN},\n\n".encode(),
        'sep=;\nNAME;Gold;\n"Épée, bent; old";3;\nPin ; 1;'.encode(),
        "name\tgold\nÉpée, bent; old\t3\nPin\t1".encode("utf-16"),
    ],
)
def test_csv_reads_the_same_however_it_was_saved(data):
    assert records("goods.CSV", data) == RECORDS


def test_a_spreadsheet_reads_as_its_csv_does():
    rows = [["My goods"], [], [None, "Name", "Gold"], [None, "Épée, bent; old", 3.0]]
    assert records("a.xlsx", workbook(Goods=[*rows, [None, "Pin", 1]], Empty=[])) == RECORDS


def test_dates_and_truths_become_text():
    (sheet,) = sheets_in("a.xlsx", workbook(Odd=[[], [date(2024, 1, 4), True, 0.1 + 0.2]]))
    assert sheet == ("Odd", [(2, ("2024-01-04", "true", "0.3"))])


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.csv", CLEAN.encode("cp1252"), "line 2 is not text in UTF-8"),
        ("a.csv", b'name,gold\n"Pin,1\nRope,2', "row 2: a quotation mark"),
        ("a.csv", b"name,gold\nPin,1,5", "row 2: “5” is under no heading"),
        ("a.csv", b"name,Name\nPin,1", "two columns are headed"),
        ("a.csv", b"name\n" * 10_001, "10,000 rows"),
        ("a.csv", b"name," * 201, "200 columns"),
        ("a.ods", b"", "save it as .xlsx"),
        ("a.xlsx", b"name", "not an .xlsx file"),
        ("a.xlsx", altered(b"</sheetData>", b""), "damaged"),
        ("a.xlsx", altered(b"<sheetData>", b"<sheetData>" + b" " * 5_000_000), "limit of 4 MiB"),
        ("a.xlsx", altered(b'<row r="2"', b'<row r="2000000000"'), "4 MiB at most"),
        ("a.xlsx", altered(b"</row>", b"<c/>" * 200_000 + b"</row>"), "too many cells"),
        ("a.xlsx", altered(b"<worksheet", b'<!DOCTYPE a [<!ENTITY b "c">]><worksheet'), "entities"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_read_is_refused_with_its_cause(name, data, cause):
    with pytest.raises(Refused, match=cause):
        records(name, data)


CELLS = st.text("ab'\"=+-@1,;|\t\n é", min_size=1).map(str.strip).filter(bool)


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.lists(st.tuples(CELLS, CELLS), max_size=4))
def test_written_csv_reads_back_the_same(rows):
    (sheet,) = sheets_in("a.csv", as_csv([("id", "name"), *rows]))
    assert [row.cells for row in sheet.rows[1:]] == rows


def test_no_written_text_is_a_formula():
    written = as_csv([["=1+1", "@a", "-2+3", "-2"]]).decode("utf-8-sig")
    assert written == '"\'=1+1","\'@a","\'-2+3","-2"\r\n'
