"""What a member's characters share, and lists that take more than one menu."""

import pytest

from innkeep_rules.kernel import Refused
from innkeep_rules.systems import characters, crafting, mines, shops, world
from tests.rules.trades.town import FILES, Town, rules_of


def make_a_twin(town):
    town.play("Mira", characters.MakeQuick(name="Twin", classes="Fighter 1", hp=50))
    town.look("Mira")


def test_a_members_characters_share_the_daily_cap_until_a_gm_says_otherwise(town):
    town.gm(world.SetCustoms(daily_gold=1))
    town.give("Mira", "Anvil")
    town.tap("Mira", sale := shops.Sell(shop="stall", item="anvil"))
    make_a_twin(town)
    town.give("Twin", "Anvil")

    with pytest.raises(Refused, match="Twin can earn only 0 gp more"):
        town.tap("Mira", sale)
    town.gm(world.SetCustoms(per_character=True))
    town.tap("Mira", sale)

    assert town.last(world.Earned).copper == 100


def test_a_members_characters_share_their_energy(town):
    town.tap("Mira", mines.Descend(mine="town.pit"))
    town.ticks(5)
    town.tap("Mira", mines.Dig())

    make_a_twin(town)
    town.tap("Mira", mines.Descend(mine="town.pit"))

    assert town.last(mines.SeamShown).energy == 97


def test_every_recipe_and_every_stored_stack_is_on_some_leaf(tmp_path):
    keys = [f"bead-{n}" for n in range(80)]
    beads = "\n".join(
        f'items.{key} = {{ name = "{key}" }}\n'
        f'recipes.{key} = {{ needs = {{ clay = 1 }}, makes = "{key}" }}'
        for key in keys
    )
    town = Town(rules_of(tmp_path, FILES | {"beads.toml": beads}))
    town.resident("Mira", *keys)
    town.tap("Mira", shops.Stow(items=keys))

    made, stored = set(), set()
    for leaf in range(5):
        town.look("Mira", page="craft", leaf=leaf)
        made |= {method.key for method in town.last(crafting.WorkshopShown).methods}
        town.look("Mira", page="chest", leaf=leaf)
        stored |= {goods.key for goods in town.last(shops.ChestShown).stored}

    assert made > stored == set(keys)
