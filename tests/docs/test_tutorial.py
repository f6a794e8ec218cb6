"""The contributors' examples are run."""

import sys
from types import ModuleType, SimpleNamespace

import pytest

from innkeep_bot.features import FEATURES
from innkeep_content import load
from innkeep_content.installed import installed
from innkeep_rules.kernel import TOPICS, Refused, Registry
from innkeep_rules.registry import REGISTRY
from tests.example import hearth
from tests.manual import files


def imported(page, file, monkeypatch):
    module = ModuleType(file.removesuffix(".py"))
    module.__package__ = module.__name__
    monkeypatch.setitem(sys.modules, module.__name__, module)
    exec(files(f"docs/contributors/{page}.md")[file], vars(module))
    return module


@pytest.fixture
def with_a_hearth(monkeypatch):
    """As if each of its halves had its line in a list."""
    feature = imported("adding", "fireside.py", monkeypatch).feature
    registry = Registry(*REGISTRY.installed, hearth.system)
    monkeypatch.setattr("innkeep_content.installed.REGISTRY", registry)
    monkeypatch.setattr("innkeep_bot.plugins.FEATURES", (*FEATURES, feature))
    installed.cache_clear()
    yield
    installed.cache_clear()


async def test_the_fireside_passes_its_test(with_a_hearth, inn, monkeypatch):
    await imported("adding", "test_fireside.py", monkeypatch).test_the_fire_burns_down(inn)


def test_teas_are_read_from_a_pack_suggested_and_chosen(tmp_path, monkeypatch):
    teas = imported("extending", "teas.py", monkeypatch)
    (tmp_path / "teas.toml").write_text("[teas.nettle]\nminutes = 5", "utf-8")
    registry = Registry(teas.system)
    turn = SimpleNamespace(catalogue=load([tmp_path], registry))

    assert list(registry[TOPICS]["tea"](turn, None)) == ["Nettle"]
    assert teas.tea_named(turn, "net").minutes == 5
    with pytest.raises(Refused, match="Nettle"):
        teas.tea_named(turn, "nottle")
