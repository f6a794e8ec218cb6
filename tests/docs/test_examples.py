"""The manual's fenced examples are run. What follows a fence's opening says how.

`toml bog.toml`, and likewise `json` and `csv`, is validated as a pack. A page's files under one
folder are one pack. A third word names another ruleset, or is one of `NO_PACK`.
`discord` is played on simcord, after any `<!-- player: /command -->` above it on its page.
`sh` and `console` are run where they are `OFFLINE`, and a console's output must match.
`dotenv` must be valid settings. Each example of any other kind has a test of its own.
"""

import gzip
import shlex
from pathlib import Path

import pytest
from typer.testing import CliRunner

from innkeep_bot.cli.main import app
from innkeep_bot.hosting.settings import Settings
from innkeep_content import over_built_in, ruleset_named
from tests.manual import PAGES, ROOT, examples, files, pages_with

DATA = ("toml", "json", "csv")
NO_PACK = ("plug-in", "upload", "faulty")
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


def test_no_example_is_of_a_kind_that_nothing_runs():
    others = {
        each.file or page
        for page in PAGES
        for each in examples(page)
        if each.language not in (*DATA, "discord", "sh", "console", "dotenv")
    }

    assert others == {
        *("fireside.py", "test_fireside.py", "teas.py"),  # In `test_tutorial`.
        "reactions",  # In `test_playing`.
        *("embers/rules.py", "embers/cards.py"),  # In `tests/bot/rulesets`.
        "docs/hosts/litestream.md",  # The hosts' page says that this is untried.
    }


@pytest.mark.parametrize("page", pages_with(*DATA))
def test_data_is_a_valid_pack(page, tmp_path):
    data = examples(page, *DATA)
    assert all(each.file for each in data), "Name each example's file after its language"
    save_files(page, tmp_path)

    packs = {(Path(each.file).parts[0], each.purpose or "2024") for each in data}
    for name, ruleset in packs - {each for each in packs if each[1] in NO_PACK}:
        assert over_built_in([tmp_path / name], ruleset_named(ruleset).id).files


@pytest.mark.parametrize("page", [page for page in PAGES if offline_commands(page)])
def test_the_command_line_does_as_shown(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("INNKEEP_DATA_DIR", "data")
    save_files(page, tmp_path)
    (tmp_path / "data").mkdir()
    save = gzip.decompress((ROOT / "tests/store/saves/format-1.sqlite.gz").read_bytes())
    (tmp_path / "data/1234.sqlite").write_bytes(save)
    faulty = {each.file for each in examples(page) if each.purpose == "faulty"}

    for line, printed in offline_commands(page):
        words = shlex.split(line, comments=True)[1:]
        result = CliRunner().invoke(app, words)

        assert bool(result.exit_code) == bool(faulty & {*words}), f"{line}: {result.output}"
        assert printed is None or result.output.split() == printed.split()


@pytest.mark.parametrize("page", pages_with("dotenv"))
def test_settings_are_taken(page, tmp_path):
    for example in examples(page, "dotenv"):
        (tmp_path / ".env").write_text(example.text, "utf-8")

        settings = Settings(_env_file=tmp_path / ".env")

        assert len(settings.model_fields_set) >= len(example.text.splitlines())
