import pytest

from tests.rules.trades.town import Town, rules_of


@pytest.fixture(scope="session")
def town_rules(tmp_path_factory):
    return rules_of(tmp_path_factory.mktemp("town"))


@pytest.fixture
def town(town_rules):
    """Mira is in the Square, with 10 gp."""
    town = Town(town_rules)
    town.resident("Mira", "10 gp")
    return town
