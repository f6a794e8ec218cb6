"""The manual's fenced examples are run."""

import gzip
import runpy
import shlex
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from innkeep_bot.cli.main import app
from innkeep_bot.ui.sending import Responder
from innkeep_content import over_built_in, ruleset_named
from tests.docs.typed import parts_of, typed_in
from tests.example import hearth
from tests.manual import PAGES, ROOT, examples, files, pages_with

DATA = ("toml", "json", "csv")
OFFLINE = ("innkeep roll", "innkeep content", "innkeep import", "innkeep db")
"""The other verbs need a running bot, or would start one. They are never run from here."""


def save_files(page, folder):
    for name, text in files(page).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")


def offline_commands(page):
    """Each with what it is shown to print, if the example is a console's."""
    found = []
    for example in examples(page, "sh"):
        found += [(line, None) for line in example.text.splitlines()]
    for example in examples(page, "console"):
        found += [each.split("\n", 1) for each in example.text.split("$ ")[1:]]
    return [(line, printed) for line, printed in found if line.startswith(OFFLINE)]


@pytest.mark.parametrize("page", pages_with(*DATA))
def test_data_is_a_valid_pack(page, tmp_path):
    """Plug-ins are played in `tests/bot/rulesets`, and an upload goes with its command."""
    data = examples(page, *DATA)
    assert all(each.file for each in data), "Name each example's file after its language"
    save_files(page, tmp_path)

    packs = {(Path(each.file).parts[0], each.purpose or "2024") for each in data}
    for name, ruleset in packs - {each for each in packs if each[1] in ("plug-in", "upload")}:
        assert over_built_in([tmp_path / name], ruleset_named(ruleset).id).files


@pytest.mark.parametrize("page", [page for page in PAGES if offline_commands(page)])
def test_the_command_line_does_as_shown(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("INNKEEP_DATA_DIR", "data")
    save_files(page, tmp_path)
    (tmp_path / "data").mkdir()
    save = gzip.decompress((ROOT / "tests/store/saves/format-1.sqlite.gz").read_bytes())
    (tmp_path / "data/1234.sqlite").write_bytes(save)

    for line, printed in offline_commands(page):
        result = CliRunner().invoke(app, shlex.split(line, comments=True)[1:])

        assert result.exit_code == 0, f"{line}: {result.output}"
        assert printed is None or result.output.split() == printed.split()


@pytest.mark.parametrize("page", pages_with("discord"))
async def test_slash_commands_typed_in_order_are_not_refused(page, inn, commands, monkeypatch):
    refusals, refuse = [], Responder.refuse

    async def noted(responder, text, **more):
        refusals.append(text)
        await refuse(responder, text, **more)

    monkeypatch.setattr(Responder, "refuse", noted)
    member = inn.player if page.startswith("docs/players") else inn.gm
    for typed in typed_in(page, "discord"):
        words, options = parts_of(typed)
        known = {each.display_name: each for each in commands[" ".join(words)].parameters}
        values = {name: as_sent(known[name], text, page) for name, text in options.items()}
        await inn.slash(member, " ".join(words), **values)

        assert not refusals, typed


def as_sent(option, text, page):
    if option.choices:
        return next(each.value for each in option.choices if each.name == text)
    readers = {
        "integer": int,
        "boolean": {"True": True, "False": False}.get,
        "attachment": lambda name: (name, files(page)[name].encode()),
    }
    return readers.get(option.type.name, str)(text)


def test_the_contributors_feature_fits_the_example_system(monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, "innkeep_rules.systems.hearth", hearth)
    save_files("docs/contributing.md", tmp_path)

    feature = runpy.run_path(tmp_path / "hearth.py")["feature"]

    (cog,) = feature.cogs
    assert [each.name for each in cog(desk=None).get_app_commands()] == ["stoke"]
    assert feature.drawers.keys() == {hearth.LogAdded, hearth.FireDied}
