"""Templates, exports, the form's text and the schema: each agrees with what an upload reads."""

import json
import tomllib
from io import BytesIO

import pytest
from jsonschema import Draft202012Validator
from openpyxl import load_workbook
from typer.testing import CliRunner

from innkeep_bot.cli.main import app
from innkeep_content import built_in, faults_of
from innkeep_content.editing import Draft
from innkeep_content.exporting import exported
from innkeep_content.files import files_in
from innkeep_content.loading import PACKS
from innkeep_content.reading import read_pack
from innkeep_content.templates import template
from innkeep_content.zips import unzipped, zipped
from tests.content.spreadsheets import workbook


def laid(filename, data):
    base = built_in()
    layer = base.under(read_pack(filename, files_in(filename, data), base.registry.domains))
    assert layer.faults == []
    return layer


def own(layer):
    return {(domain, key): layer.catalogue.entries[domain][key] for domain, key in layer.files}


@pytest.mark.parametrize("domain", sorted(built_in().tables.keys() - {"tables"}))
def test_every_domains_template_uploads_and_says_the_same_in_each_format(domain):
    toml, csv = (laid(*template(domain, form)) for form in ("toml", "csv"))

    assert faults_of(toml) == []
    assert own(toml) == own(csv)


@pytest.mark.parametrize("domain", ["monsters", "tables"])
def test_a_spreadsheet_template_says_what_the_csv_does(domain):
    xlsx, csv = (laid(*template(domain, form)) for form in ("xlsx", "csv"))

    assert xlsx.packs[-1].counts() == {domain: 1}
    assert own(xlsx) == own(csv)


def test_an_export_uploads_unchanged_and_holds_no_formula():
    book = workbook(Odd=[["Title"], [], ["+1 sword"], ["@me"], ["plain"]], More=[["'=1+1"]])
    pack = zipped({"a.csv": b"1;=1+1\n2;-2 to hit", "b.xlsx": book, "read.me": b"Hello"})

    again = exported("pack.zip", pack)

    assert own(laid("pack.zip", again)) == own(laid("pack.zip", pack))
    files = unzipped(again)
    assert files["a.csv"].decode("utf-8-sig") == '"1","\'=1+1"\r\n"2","\'-2 to hit"\r\n'
    cell = load_workbook(BytesIO(files["b.xlsx"]))["More"]["A1"]
    assert (cell.value, cell.data_type, files["read.me"]) == ("=1+1", "s", b"Hello")


@pytest.mark.parametrize("domain", ["monsters", "items", "spells"])
def test_every_entry_fits_the_form_and_comes_back_from_it_unchanged(domain):
    base = built_in()
    files = [Draft.of(base, domain, key).pack(base)[1] for key in base.tables[domain]]

    layer = laid("all.toml", b"\n".join(files))

    assert len(layer.files) == len(files)
    assert layer.changes_since(base) == ((), (), ())


@pytest.fixture(scope="module")
def schema():
    return Draft202012Validator(json.loads(CliRunner().invoke(app, ["content", "schema"]).stdout))


def test_the_built_in_packs_meet_the_schema(schema):
    documents = {file: tomllib.loads(file.read_text("utf-8")) for file in PACKS.rglob("*.toml")}
    packs = {f: each for f, each in documents.items() if each.keys() <= built_in().tables.keys()}

    assert len(packs) > 50
    assert [file.name for file, document in packs.items() if not schema.is_valid(document)] == []


@pytest.mark.parametrize(
    "monster", [{}, {"hp": 0}, {"hp": 1, "hpp": 1}, {"hp": 1, "powers": {"a": {"ops": {"b": 1}}}}]
)
def test_the_schema_finds_faults(schema, monster):
    assert not schema.is_valid({"monsters": {"imp": monster}})
