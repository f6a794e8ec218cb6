import pytest

from innkeep_content import load
from innkeep_rules.kernel import Refused, Registry, Rules
from innkeep_rules.registry import REGISTRY
from tests.example.hearth import AddLog, FireDied, LogAdded, system
from tests.table import GM, Table


@pytest.fixture
def table():
    alone = Registry(system)
    return Table(Rules(alone, load([], alone)))


def test_each_log_burns_for_ten_more_minutes(table):
    table.play(GM, AddLog())
    table.wait(100)
    table.play(GM, AddLog())
    assert table.last(LogAdded).burns_for == 1100

    table.wait(1099)
    assert table.events == []
    table.wait(1)
    assert table.events == [FireDied()]


def test_a_full_hearth_refuses_and_stays_as_it_was(table):
    for _ in range(3):
        table.play(GM, AddLog())
    before = table.saved()

    with pytest.raises(Refused, match="full"):
        table.play(GM, AddLog())

    assert table.saved() == before


def test_the_live_game_has_no_hearth():
    assert AddLog not in REGISTRY.handlers
    assert "Hearth" not in REGISTRY.records
