"""The plug-in of docs/contributors/plugins.md, as a distribution on the path."""

import importlib
import shutil
import sys
import tomllib

import pytest

from innkeep_bot.plugins import installed_features
from innkeep_content.installed import PluginError, installed
from tests.bot.reading import text
from tests.bot.rulesets.playing import EXAMPLES, NO_PART, create, said, stored, switch


class Site:
    def __init__(self, folder):
        self.folder, self.info = folder, folder / "innkeep_embers-1.0.dist-info"

    def write(self, package, old="", new=""):
        """A class outlives its test, so each test has a package of its own."""
        self.package = package
        for file in (name for name in EXAMPLES if name.startswith("embers/")):
            (path := self.folder / file.replace("embers", package)).parent.mkdir(exist_ok=True)
            path.write_text(EXAMPLES[file].replace(old, new), "utf-8")

    def install(self):
        lines = []
        for group, points in tomllib.loads(EXAMPLES["pyproject.toml"])["project"][
            "entry-points"
        ].items():
            lines += [f"[{group}]", *(f"{name} = {value}" for name, value in points.items())]
        self.info.mkdir()
        (self.info / "METADATA").write_text("Name: innkeep-embers\nVersion: 1.0\n")
        points = "\n".join(lines).replace("= embers.", f"= {self.package}.")
        (self.info / "entry_points.txt").write_text(points)
        self._changed()

    def uninstall(self):
        shutil.rmtree(self.info, ignore_errors=True)
        self._changed()

    def _changed(self):
        importlib.invalidate_caches()
        installed.cache_clear()


@pytest.fixture
def site(tmp_path_factory, monkeypatch):
    monkeypatch.syspath_prepend(folder := tmp_path_factory.mktemp("site"))
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    yield (site := Site(folder))
    site.uninstall()


async def test_a_plug_in_is_played_and_its_server_waits_while_it_is_uninstalled(inn, site):
    site.write("embers")
    site.install()
    await inn.restart()
    assert NO_PART in await said(inn, inn.player, "kindle")
    assert "/kindle" not in await said(inn, inn.player, "help")

    await switch(inn, "embers")
    await create(inn, inn.player, "Vex", "spark 2")
    assert "**Flare**" in await said(inn, inn.player, "roll", dice="spark", faces=[2, 2])
    assert "**Glow**" in await said(inn, inn.player, "roll", dice="spark", faces=[2, 4])
    assert "The fire catches" in await said(inn, inn.player, "kindle")
    assert "/kindle" in await said(inn, inn.player, "help")
    await stored(inn)
    file = inn.folder / f"{inn.server.id}.sqlite"
    before = file.read_bytes()

    site.uninstall()
    await inn.restart()
    await inn.pass_time(900)
    for command in ("play", "setup", "undo"):
        assert "embers:embers, which is no longer installed" in await said(inn, inn.gm, command)
    await inn.bot.game.servers.close()
    assert file.read_bytes() == before

    site.install()
    await inn.restart()
    await inn.pass_time(1)
    assert "The fire goes out" in text(inn.channel.history()[-1])
    assert "Spark **2**" in await said(inn, inn.player, "sheet")


async def test_the_records_of_a_system_that_is_uninstalled_are_kept_while_play_goes_on(inn, site):
    site.write("embers_for_all", ", serves=lambda each: isinstance(each, Embers)")
    site.install()
    await inn.restart()
    await inn.slash(inn.player, "kindle")
    (fire,) = (row for row in await stored(inn) if row[1] == "Campfire")

    site.uninstall()
    await inn.restart()
    assert "cannot be undone" in await said(inn, inn.gm, "undo")
    await inn.pass_time(900)
    assert "Mira's turn" in text(await inn.duel())

    assert fire in await stored(inn)


BARE = """
class Embers:
    id, title, family, packs, schema_version = "embers:bare", "Embers", "bare", (), 1
    validate = derive = resolve_check = staticmethod(dict)


ruleset = Embers()
"""


async def test_a_ruleset_that_is_not_generic_has_its_own_commands_and_the_common_ones(inn, site):
    site.write("embers_bare", "ruleset = Embers()", BARE)
    site.install()
    await inn.restart()
    await switch(inn, "embers")

    assert NO_PART in await said(inn, inn.player, "sheet")
    assert "The fire catches" in await said(inn, inn.player, "kindle")
    assert "Undone" in await said(inn, inn.player, "undo")
    assert "0 open notes" in await said(inn, inn.player, "journal list")
    assert "/char" not in await said(inn, inn.player, "help")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("from pathlib", "from pathlab", "ModuleNotFoundError: No module named 'pathlab'"),
        ('"embers:embers"', '"innkeep:generic"', "innkeep:generic already has its id"),
        ('"embers:embers"', '"embers"', "must be like maker:game"),
        ("Embers()", "Embers", "meets the Ruleset contract"),
        ('"game.toml"', '"gone.toml"', "gone.toml is missing"),
        ("Campfire", "Vitals", "Two systems define a Record named Vitals"),
        ("async def kindle", "async def roll", "another feature already has /roll"),
        ("Feature(serves", "Feature(server", "unexpected keyword argument 'server'"),
    ],
)
def test_a_broken_or_clashing_plug_in_is_named_in_one_line(site, old, new, cause):
    site.write(site.folder.name, old, new)
    site.install()

    with pytest.raises(PluginError, match=r"\AThe plug-in innkeep-embers .*\Z") as raised:
        installed_features()

    assert cause in str(raised.value)
