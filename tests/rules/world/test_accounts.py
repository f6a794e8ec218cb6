"""A second character is no way round the day's limits."""

import pytest

from innkeep_rules.systems import characters, inventory, world


def run_the_errand(land):
    """As the member's latest character. Returns the copper that the Miller pays."""
    land.look("Mira")
    land.talk("Mira", "Miller")
    land.go("Mira", "fen.edge", "fen.pool")
    land.until(world.Beaten)
    land.tap("Mira", world.Handle(deed=inventory.Take(item="Fang")))
    land.go("Mira", "fen.edge", "vale.green")
    land.talk("Mira", "Miller")
    return land.last(world.Earned).copper


@pytest.mark.parametrize(("per_character", "paid"), [(False, 0), (True, 300)])
def test_an_errand_pays_a_member_past_the_cap_only_once(land, per_character, paid):
    land.gm(world.SetCustoms(daily_gold=0, per_character=per_character))
    assert run_the_errand(land) == 300

    second = characters.MakeQuick(name="Twin", classes="Fighter 5", hp=90, gear="Maul")
    land.play("Mira", second.but(scores="18 10 10 10 10 10"))
    land.wait(60)

    assert run_the_errand(land) == paid


def test_an_open_errand_lets_only_what_it_asks_for_drop_past_the_cap(land):
    land.gm(world.SetCustoms(daily_items=0))
    land.talk("Mira", "Miller")
    land.go("Mira", "fen.edge", "fen.pool")
    land.until(world.Beaten)
    land.tap("Mira", world.Handle(deed=inventory.Take(item="Fang")))
    land.go("Mira", "fen.edge")
    land.tap("Mira", world.Handle(deed=inventory.Drop(item="Fang")))
    land.wait(60)
    land.go("Mira", "fen.pool")

    land.until(world.Beaten)

    assert not land.glance("Mira").ground.lines
