"""Slots, attunement, charges, ammunition, coins and weight."""

import pytest

from innkeep_rules.kernel import Refused
from innkeep_rules.systems.inventory import Drop, Equip, GiveItem, Hand, ShowBag, Take
from tests.table import GM


def test_a_body_has_only_so_many_slots(table):
    ada = table.character("Ada", gear="Cloak of Protection, Cloak of Elvenkind, Shield, Maul")
    with pytest.raises(Refused, match="first unequip Cloak of Protection"):
        table.play(ada, Equip(item="Elvenkind"))
    with pytest.raises(Refused, match="takes two hands"):
        table.use(ada, "maul", table.character("Bo"))
    wolf = table.monster("wolf")
    table.play(GM, GiveItem(targets=[wolf], item="Boots of Speed"))
    with pytest.raises(Refused, match="feet slot"):
        table.play(wolf, Equip(item="Boots"))


def test_three_items_can_be_attuned_and_a_bond_does_not_travel(table):
    ada = table.character(
        "Ada", gear="Ring of Protection, Cloak of Protection, Boots of Speed, Flame Tongue"
    )
    bo = table.character("Bo")
    table.vouch_for(ada)
    table.attune(ada, "Ring", "Cloak", "Boots")
    with pytest.raises(Refused, match="Three items"):
        table.attune(ada, "Flame")
    table.play(ada, Hand(item="Ring", to=bo))
    table.play(bo, Equip(item="Ring"))
    table.attune(ada, "Flame")
    assert (table.ac(ada), table.ac(bo)) == (11, 10)


def test_charges_travel_with_a_wand_and_return_with_a_long_rest(table):
    ada, bo = table.character("Ada", gear="Wand of Magic Missiles"), table.character("Bo")
    table.vouch_for(ada)
    table.use(ada, "wand-of-magic-missiles", bo, level=3, dice=[1])
    table.play(ada, Hand(item="Wand", to=bo))
    assert (table.hp(bo), table[bo].pools[0].left) == (10, 4)
    table.rest(bo, "long", [1])
    assert table[bo].pools[0].left == 6


def test_a_potion_is_used_up(table):
    ada = table.character("Ada", gear="Potion of Healing")
    table.damage(ada, 10)
    table.use(ada, "potion-of-healing", dice=[1, 2])
    assert (table.hp(ada), table.bag(ada)) == (15, {"cp": 0})


def test_ammunition_runs_out_and_half_is_found_afterwards(table):
    ada, bo = table.character("Ada", gear="Shortbow, 3 arrows, Javelin"), table.character("Bo")
    for power in ("shortbow", "shortbow", "shortbow", "javelin-thrown"):
        table.use(ada, power, bo, dice=[1])
    for power, missing in (("shortbow", "Arrow"), ("javelin", "Javelin")):
        with pytest.raises(Refused, match=f"no {missing} left"):
            table.use(ada, power, bo)
    table.pass_time("1 minute")
    assert table.bag(ada) == {"Shortbow": 1, "Arrow": 1, "Javelin": 1, "cp": 0}


def test_coins_make_change_and_cannot_be_overdrawn(table):
    ada, bo = table.character("Ada"), table.character("Bo")
    table.play(GM, GiveItem(targets=[ada], item="2 gp"))
    table.play(ada, Hand(item="5 sp", to=bo))
    with pytest.raises(Refused, match=r"only 1\.5 gp"):
        table.play(ada, Hand(item="2 gp", to=bo))
    assert (table.bag(ada), table.bag(bo)) == ({"cp": 150}, {"cp": 50})


def test_weight_beyond_capacity_slows_to_5_feet(table):
    ada = table.character("Ada", gear="15 Mauls")
    assert table.speed(ada) == 30
    table.play(GM, GiveItem(targets=[ada], item="50 gp"))
    shown = table.play(ada, ShowBag())[0]
    assert (shown.bag.weight, shown.capacity, table.speed(ada)) == (151, 150, 5)


def test_what_is_dropped_can_be_taken_once(table):
    ada, bo = table.character("Ada", gear="Dagger"), table.character("Bo")
    table.play(ada, Drop(item="Dagger"))
    table.play(bo, Take(item="Dagger"))
    with pytest.raises(Refused, match="no item on the ground"):
        table.play(ada, Take(item="Dagger"))
    assert table.bag(bo)["Dagger"] == 1


def test_a_transfer_that_the_taker_has_no_room_for_changes_nothing(table):
    ada, bo = (
        table.character("Ada", gear="Dagger"),
        table.character("Bo", gear="200 Ring of Protection"),
    )
    with pytest.raises(Refused, match="room for 200"):
        table.play(ada, Hand(item="Dagger", to=bo))
    assert table.bag(ada)["Dagger"] == 1
