import pytest

from innkeep_rules.systems import adventures
from tests.stories.playtest import play_through


@pytest.mark.parametrize(("seed", "size", "level"), [(1, 1, 1), (2, 2, 5), (3, 4, 1)])
def test_a_party_that_votes_at_random_comes_to_an_ending(seed, size, level):
    *_, end = play_through(seed, size, level)

    assert isinstance(end, adventures.AdventureEnded)
