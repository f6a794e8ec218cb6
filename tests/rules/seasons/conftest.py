import pytest

from innkeep_content import over_built_in
from innkeep_rules.kernel import Rules
from innkeep_rules.registry import REGISTRY
from tests import glebe, realm
from tests.rules.seasons.farmstead import Farmstead


@pytest.fixture(scope="session")
def glebe_rules(tmp_path_factory):
    folder = realm.write(tmp_path_factory.mktemp("glebe"), glebe.files())
    return Rules(REGISTRY, over_built_in([folder]).catalogue)


@pytest.fixture
def farm(glebe_rules):
    return Farmstead(glebe_rules)
