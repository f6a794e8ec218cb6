import pytest

from innkeep_rules.kernel import Refused
from innkeep_rules.systems import advancement, crafting, inventory, mines, settings, shops, world
from tests.rules.trades.town import Town


def test_a_recipe_takes_its_needs_and_its_fee_or_nothing(town):
    town.give("Mira", "7 Clay")
    with pytest.raises(Refused, match="Mira needs 2 more of Clay"):
        town.tap("Mira", crafting.Craft(recipe="quick-pot", batches=3))

    town.tap("Mira", crafting.Craft(recipe="quick-pot", batches=2))

    assert town.bag("Mira") == {"Maul": 1, "Clay": 1, "Clay Pot": 2, "cp": 980}


def test_a_recipe_needs_its_machine(town):
    town.give("Mira", "3 Clay")
    town.go("Mira", "town.lane")

    with pytest.raises(Refused, match="cannot be made here"):
        town.tap("Mira", crafting.Craft(recipe="quick-pot"))


def test_a_machine_finishes_while_its_player_is_away(town):
    town.give("Mira", "6 Clay")
    town.tap("Mira", crafting.Craft(recipe="pot", batches=2))
    with pytest.raises(Refused, match="already holds a load"):
        town.tap("Mira", crafting.Craft(recipe="pot"))

    town.wait(hours=9)
    town.tap("Mira", crafting.Unload(machine="kiln"))

    assert town.last(world.WelcomedBack).news == ("Kiln finished your Clay Pot.",)
    with pytest.raises(Refused, match="Nothing of Mira's is ready"):
        town.tap("Mira", crafting.Unload(machine="kiln"))
    assert town.bag("Mira")["Clay Pot"] == 2


def test_a_pause_stops_a_machine(town):
    town.give("Mira", "2 Clay")
    town.tap("Mira", crafting.Craft(recipe="pot"))
    town.wait(200)

    town.gm(settings.Pause())
    town.wait(hours=9)
    town.gm(settings.Pause())

    town.look("Mira", page="craft")
    assert town.last(crafting.WorkshopShown).loads[0].seconds_left == 400
    with pytest.raises(Refused, match="Nothing of Mira's is ready"):
        town.tap("Mira", crafting.Unload(machine="kiln"))


def test_what_the_bag_cannot_hold_stays_in_the_machine(town):
    town.give("Mira", "12 Clay")
    town.tap("Mira", crafting.Craft(recipe="cast-anvil", batches=3))
    town.wait(9)

    town.tap("Mira", crafting.Unload(machine="kiln", page="craft"))

    assert town.last(crafting.WorkshopShown).loads[0].goods.count == 1


def test_a_tool_improves_for_one_character_and_only_once(town):
    town.resident("Odo")
    town.give("Mira", "2 Clay")
    town.tap("Mira", crafting.Craft(recipe="better-pick"))
    with pytest.raises(Refused, match="at level 1, not 2"):
        town.tap("Mira", crafting.Craft(recipe="better-pick"))

    yields = []
    for name in ("Mira", "Odo"):
        town.tap(name, mines.Descend(mine="town.pit"))
        town.ticks(5)
        town.tap(name, mines.Dig())
        yields.append(town.last(mines.Dug).goods.count)

    assert yields == [2, 1]


@pytest.mark.parametrize(
    "intent",
    [
        world.Handle(deed=inventory.Drop(item="Pickaxe")),
        shops.Sell(shop="stall", item="pickaxe"),
        shops.Stow(items=["pickaxe"], shared=True),
    ],
)
def test_a_tool_cannot_be_parted_with(town, intent):
    town.give("Mira", "Pickaxe")

    with pytest.raises(Refused, match="Pickaxe is a tool"):
        town.tap("Mira", intent)


def test_a_tool_in_the_chest_is_not_replaced_and_does_no_work(town):
    town.give("Mira", "Pickaxe", "Clay")
    town.tap("Mira", shops.Stow(items=["pickaxe"]))
    with pytest.raises(Refused, match="Pickaxe is in the chest"):
        town.tap("Mira", crafting.Craft(recipe="better-pick"))

    town.tap("Mira", shops.Stow(items=["pickaxe"], out=True))
    town.tap("Mira", crafting.Craft(recipe="better-pick"))

    assert town.bag("Mira")["Pickaxe"] == 1


def test_a_tools_level_goes_with_an_exported_character(town):
    town.give("Mira", "Clay")
    town.tap("Mira", crafting.Craft(recipe="better-pick"))
    file = town.tap("Mira", advancement.Export())[0].file

    elsewhere = Town(town.rules)
    elsewhere.players["Mira"] = town.players["Mira"]
    elsewhere.tap("Mira", advancement.Import(text=file.model_dump_json()))

    elsewhere.look("Mira", page="craft")
    offered = {method.key for method in elsewhere.last(crafting.WorkshopShown).methods}
    assert offered & {"pickaxe-2", "pickaxe-3"} == {"pickaxe-3"}
