import pytest

from innkeep_content import over_built_in
from innkeep_rules.kernel import Rules
from innkeep_rules.registry import REGISTRY
from tests import realm
from tests.rules.world.exploring import World


@pytest.fixture(scope="session")
def realm_rules(tmp_path_factory):
    return Rules(REGISTRY, over_built_in([realm.write(tmp_path_factory.mktemp("realm"))]).catalogue)


@pytest.fixture
def land(realm_rules):
    """Mira is on the Green."""
    land = World(realm_rules)
    land.explorer("Mira")
    return land
