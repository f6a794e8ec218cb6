import pytest

from innkeep_content import built_in_rules
from innkeep_rules.rulesets.d20 import D20_2014
from tests.rules.maps.conftest import MapTable


@pytest.fixture
def table():
    return MapTable(built_in_rules(D20_2014.id))
