"""A decision in haste looks at the time often. Work is counted in calls, not timed."""

import sys
from contextlib import suppress
from functools import partial
from random import Random

import pytest

from innkeep_rules.grid import Board, Terrain
from innkeep_rules.kernel import Catalogue, Lengthy, in_haste, per_catalogue
from innkeep_rules.systems import atlas, fights, maps
from tests.table import GM, Table

MOST_CALLS = 50_000
"""About 10 ms."""
ALL = "A1:GR200"


def dungeon(name, stubs):
    chance = Random(1)
    corners = [(chance.randrange(198), chance.randrange(198)) for _ in range(stubs)]
    return Board(name=name, rows=["." * 200] * 200, walls=[(x, y, x + 2, y) for x, y in corners])


@pytest.fixture
def crowd():
    table = Table(reloading=False)
    table.character("Mira", hp=900)
    for _ in range(3):
        table.play(GM, fights.AddMonsters(monster="Ogre", count=20), lambda _sides: 1)
    for board in (dungeon("Halls", 2000), dungeon("Caves", 1500)):
        table.play(GM, atlas.KeepMap(board=board))
    table.fight("Mira")
    table.play(GM, atlas.UseMap(name="Halls", fog=True))
    return table


def longest_stretch(work):
    """From one look at the time to the next, or to where it ends or gives up."""
    stretches = [0]

    def count(_frame, event, _argument):
        stretches[-1] += event in ("call", "c_call")

    sys.setprofile(count)
    try:
        with suppress(Lengthy):
            in_haste(work, lambda: stretches.append(0))
    finally:
        sys.setprofile(None)
    return max(stretches)


def test_a_crowd_on_the_largest_map_never_works_long_without_a_look(crowd):
    for intent in (
        atlas.Paint(squares=ALL, terrain=Terrain.WATER),
        atlas.ChangeFog(change="reveal", squares=ALL),
        atlas.EditWalls(part="wall", change="add", squares=ALL, side="all"),
        atlas.EditWalls(part="wall", change="add", squares="A1, GR200", side="all"),
        maps.ShowMap(whole=True),
        atlas.UseMap(name="Caves", fog=True),
        fights.AddMonsters(monster="Ogre", count=10),
        fights.NextTurn(),
    ):
        assert longest_stretch(partial(crowd.play, GM, intent, lambda _: 1)) < MOST_CALLS, intent


@pytest.mark.parametrize(("entries", "gives_up"), [(10, False), (20_000, True)])
def test_a_large_catalogue_is_not_searched_in_haste_but_what_was_found_is_used(entries, gives_up):
    catalogue = Catalogue(Table().rules.catalogue.ruleset, {"items": dict.fromkeys(range(entries))})
    total = per_catalogue(lambda catalogue: len(catalogue.entries["items"]))

    def hurried():
        with suppress(Lengthy):
            return in_haste(lambda: total(catalogue), lambda: False)

    assert hurried() == (None if gives_up else entries)
    assert total(catalogue) == entries
    assert hurried() == entries
