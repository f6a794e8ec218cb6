from collections import Counter
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from innkeep_rules.kernel import Refused
from innkeep_rules.systems import inventory, shops, world
from innkeep_rules.systems.shops.dealing import Shelves
from tests.rules.trades.town import FILES, Town, rules_of


def buy(item, count=1):
    return shops.Buy(shop="stall", item=item, count=count, page="shop")


def sell(item, count=1):
    return shops.Sell(shop="stall", item=item, count=count, page="shop")


def refused(town, intent, words, who="Mira"):
    before = town.saved()
    with pytest.raises(Refused, match=words):
        town.tap(who, intent)
    return town.saved() == before


def test_change_is_made_both_ways(town):
    town.tap("Mira", buy("clay", 3))
    town.tap("Mira", sell("clay", 2))

    assert town.bag("Mira") == {"Maul": 1, "Clay": 1, "cp": 1000 - 90 + 30}


def test_a_shop_sells_out_until_it_restocks(town):
    town.tap("Mira", buy("clay", 20))
    assert refused(town, buy("clay"), "Stall has none of that left")

    town.wait(hours=1)
    town.tap("Mira", buy("clay"))

    assert town.last(shops.ShopShown).wares[0].count == 19


@pytest.mark.parametrize(
    ("intent", "words"),
    [
        (buy("anvil", 3), "That weighs 300 lb, and Mira has room for 259"),
        (buy("wand-of-magic-missiles"), "Mira has only 10 gp"),
        (buy("clay", 21), "only 20 of that left"),
        (buy("pot"), "none of that left"),
        (sell("clay"), "Mira no longer has that"),
        (sell("maul", 2), "Mira has only 1 of Maul"),
        (shops.Buy(shop="market", item="torch"), "That shop is not here"),
    ],
)
def test_a_deal_that_cannot_be_made_changes_nothing(town, intent, words):
    assert refused(town, intent, words)


def test_nothing_is_sold_past_the_shops_purse_or_the_daily_cap(town):
    town.give("Mira", "50 Clay Pot")
    assert refused(town, sell("pot", 41), "Stall has only 20 gp")

    town.gm(world.SetCustoms(daily_gold=2))
    town.tap("Mira", sell("pot", 3))

    assert refused(town, sell("pot", 2), "can earn only 0.5 gp more")


def test_hostility_raises_prices(town):
    town.assault("Mira", "Clerk")
    town.until(world.Beaten)

    town.tap("Mira", buy("anvil"))

    assert town.last(shops.Dealt).copper == 350


def test_the_page_points_to_a_known_shop_from_a_room_with_none(town):
    town.go("Mira", "town.lane")

    town.look("Mira", page="shop")

    assert town.last(shops.NoneHere).nearest["town.square"] == "Square"


def test_the_page_names_the_exit_towards_a_shop_that_is_yet_to_be_found(tmp_path):
    yard = {"town/rooms/yard.toml": 'start = true\nexits = { in = "lane" }'}
    square = {"town/rooms/square.toml": FILES["town/rooms/square.toml"].replace("start = true", "")}
    town = Town(rules_of(tmp_path, FILES | yard | square))
    town.explorer("Mira")

    town.look("Mira", page="craft")

    shown = town.last(shops.NoneHere)
    assert (shown.what, shown.nearest, shown.way) == ("workbench or machine", {}, "in")


def test_a_pickup_leaves_what_does_not_fit_on_the_ground(town):
    town.give("Mira", "3 Anvil")
    town.tap("Mira", world.Handle(deed=inventory.Drop(item="Anvil", count=3)))

    town.tap("Mira", world.Handle(deed=inventory.Take(item="Anvil", count=3)))

    assert [line.count for line in town.last(world.RoomShown).ground.lines] == [1]
    assert refused(town, world.Handle(deed=inventory.Take(item="Anvil")), "has room for 59")


@pytest.mark.parametrize("items", [("anvil", "clay"), ("clay", "anvil")])
def test_a_stack_that_does_not_fit_stays_in_the_chest_and_the_others_come_out(town, items):
    town.give("Mira", "2 Clay", "Anvil")
    town.tap("Mira", shops.Stow(items=items))
    town.give("Mira", "2 Anvil")

    town.tap("Mira", shops.Stow(items=items, out=True))

    assert [goods.name for goods in town.last(shops.Stowed).goods] == ["Clay"]
    assert refused(town, shops.Stow(items=["anvil"], out=True), "has room for")


def test_only_a_shared_chest_opens_to_others(town):
    town.resident("Odo")
    town.give("Mira", "2 Clay", "3 Anvil")
    town.tap("Mira", shops.Stow(items=["clay"]))
    town.tap("Mira", shops.Stow(items=["anvil"], shared=True))

    assert refused(town, shops.Stow(items=["clay"], out=True), "no longer there", "Odo")
    town.tap(
        "Odo", shops.Stow(items=["anvil"], out=True, shared=True, page="chest", about="shared")
    )

    assert [(goods.name, goods.count) for goods in town.last(shops.ChestShown).stored] == [
        ("Anvil", 1)
    ]


_ITEMS, _COUNTS = st.sampled_from(["clay", "anvil", "pot"]), st.integers(1, 4)
_NAMES = st.sampled_from(["Clay", "Anvil", "Clay Pot", "1 gp"])
_TRANSFERS = st.one_of(
    st.builds(buy, _ITEMS, _COUNTS),
    st.builds(sell, _ITEMS, _COUNTS),
    st.builds(shops.Stow, items=st.tuples(_ITEMS), out=st.booleans(), shared=st.booleans()),
    st.builds(world.Handle, deed=st.builds(inventory.Drop, item=_NAMES, count=_COUNTS)),
    st.builds(world.Handle, deed=st.builds(inventory.Take, item=_NAMES, count=_COUNTS)),
)


def everything(town):
    shelves = town.record(Shelves, "shop:stall")
    total = Counter(shelves.gained | {"cp": shelves.copper})
    for bag in (town.record(inventory.Inventory, key) for key in town.disk):
        total.update({held.item: held.count for held in bag.items} | {"cp": bag.copper})
    return total


@settings(max_examples=20, derandomize=True, deadline=None, database=None)
@given(st.lists(st.tuples(st.sampled_from(["Mira", "Odo"]), _TRANSFERS), min_size=15, max_size=25))
def test_every_transfer_conserves_coins_and_items(town_rules, transfers):
    town = Town(town_rules)
    for name in ("Mira", "Odo"):
        town.resident(name, "6 gp", "5 Clay", "Anvil", "4 Clay Pot")
    before = everything(town)

    for who, intent in transfers:
        with suppress(Refused):
            town.tap(who, intent)
        assert everything(town) == before
