import json

import pytest

from innkeep_content import ContentError
from innkeep_rules.systems import shops
from innkeep_rules.systems.mines import MINES
from innkeep_rules.systems.world import ROOMS
from tests.rules.trades.town import FILES, Town, rules_of


def faults(folder, text, name="more.toml"):
    with pytest.raises(ContentError) as error:
        rules_of(folder, FILES | {name: text})
    return "\n".join(error.value.faults)


def errand(terms):
    return f'npcs.asker = {{ name = "Asker", errand = {{ ask = "?", repeats = true, {terms} }} }}'


@pytest.mark.parametrize(
    ("text", "loop"),
    [
        (
            'shops.fool = { at = "stall", sells = { clay = 1 }, buys = { clay = 0.31 } }',
            "then sell clay here. It costs 0.3 gp and fetches 0.31",
        ),
        (
            'shops.fence = { at = "town.lane", pays = 0, buys = { clay = 0.4 } }',
            "shops.fence.buys: this makes unlimited gold: buy clay at shops.stall, then sell",
        ),
        (
            'recipes.gild = { needs = { pot = 1 }, makes = "spyglass" }',
            "buy clay at shops.stall, then follow recipes.pot, then follow recipes.gild, then sell",
        ),
        (
            (
                'recipes.breed = { needs = { stone = 100 }, makes = "lock" }\n'
                'recipes.back = { needs = { lock = 99 }, makes = "chain", count = 100 }\n'
                'recipes.again = { needs = { chain = 1 }, makes = "stone", count = 100 }'
            ),
            "follow recipes.breed",
        ),
        (
            'items.nails = { name = "Nails", gold = 9 }',
            "then follow recipes.nails, then sell nails",
        ),
        (
            errand("bring = { clay = 2 }, reward = { gold = 0.61 }"),
            "npcs.asker.errand.reward: this makes unlimited gold: buy clay at shops.stall, then",
        ),
        (
            errand("bring = { clay = 2 }, reward = { gold = 0.5, items = { pot = 1 } }"),
            "It costs 0.6 gp and fetches 1",
        ),
        (
            'items.chit = { name = "Chit" }\n'
            'recipes.cash = { needs = { chit = 1 }, makes = "spyglass" }\n'
            + errand("bring = { clay = 2 }, reward = { items = { chit = 1 } }"),
            "then run the errand of npcs.asker, then follow recipes.cash, then sell spyglass",
        ),
    ],
    ids=["shop", "two shops", "recipes", "a find", "a new price", "errand", "reward", "chain"],
)
def test_a_loop_that_makes_unlimited_gold_is_reported(tmp_path, text, loop):
    assert loop in faults(tmp_path, text)


def test_a_circle_too_slow_to_follow_to_its_end_is_reported(tmp_path):
    ring = [
        f'items.c{n} = {{ name = "C{n}", gold = 1 }}\nrecipes.c{n} = '
        f'{{ needs = {{ c{n} = {100 if n else 99} }}, makes = "c{(n + 1) % 40}", count = 100 }}'
        for n in range(40)
    ]

    assert "gives more than it takes" in faults(tmp_path, "\n".join(ring))


def test_a_way_down_that_takes_more_than_a_days_energy_is_reported(tmp_path):
    floors = [{"room": "town.lane", "veins": ["clay"] * 20, "ladder": 20}] * 10
    mines = {"mines": {"sink": {"room": "town.square", "floors": floors}}}

    assert "digs 16 veins on floor 9" in faults(tmp_path, json.dumps(mines), "more.json")


def test_breaking_even_and_selling_what_was_found_are_no_loops(tmp_path):
    fair = """
        shops.fair = { at = "stall", pays = 0, buys = { clay = 0.3, pot = 0.6 } }
        recipes.polish = { needs = { stone = 1 }, makes = "spyglass" }
    """
    fair += errand("bring = { clay = 2 }, slay = { 'town.mole' = 1 }, reward = { gold = 9 }")

    assert "fair" in rules_of(tmp_path, FILES | {"more.toml": fair}).catalogue[shops.SHOPS]


@pytest.mark.parametrize(
    ("name", "text", "fault"),
    [
        ("a.toml", 'shops.s = { at = "stall", sells = { cley = 1 } }', "sells: there is no item"),
        ("a.toml", 'shops.s = { at = "stall", buys = { cley = 1 } }', "buys: there is no item"),
        ("a.toml", 'shops.s = { at = "stal" }', "at: there is no room or tag “stal”; did you"),
        ("a.toml", 'shops.s = { at = "stall", sells = { hoe = 1 } }', "Hoe is a tool"),
        ("a.toml", 'recipes.r = { needs = { cley = 1 }, makes = "pot" }', "needs: there is no"),
        ("a.toml", 'recipes.r = { needs = { pot = 1 }, makes = "cley" }', "makes: there is no"),
        ("a.toml", 'recipes.r = { needs = { pot = 1 }, makes = "hoe" }', "r.level: a recipe for"),
        ("town/mines/m.toml", 'room = "square"\nores = "item:cley"', "ores: there is no item"),
        ("town/mines/m.toml", 'room = "lane"\nores = "item:clay"', "no point of interest"),
        ("a.json", '{"id": "pip", "cropId": "plum"}', "there is no crop “plum”"),
        ("a.json", '[{"id": "mud", "legacyIds": ["clay"]}]', "“clay” is still an item's id"),
        ("a.json", '[{"id": "mud"}, {"id": "mud"}]', "mud is here twice"),
    ],
)
def test_a_bad_reference_is_reported(tmp_path, name, text, fault):
    assert fault in faults(tmp_path, text, name)


def test_legacy_ids_carry_bags_and_chests_across_a_rename(tmp_path):
    def rules(*items):
        return rules_of(tmp_path, FILES | {"roots.json": json.dumps(items)})

    town = Town(rules({"id": "neep"}, {"id": "swede"}))
    town.resident("Mira", "2 Neep")
    town.tap("Mira", shops.Stow(items=["neep"]))
    town.give("Mira", "3 Neep", "Swede")

    town.rules = rules({"id": "white-root", "price": 1, "legacyIds": ["neep", "swede"]})
    town.state.forget_derived()
    town.tap("Mira", shops.Stow(items=["white-root"], out=True))
    town.tap("Mira", shops.Sell(shop="stall", item="white-root"))

    assert town.bag("Mira") == {"Maul": 1, "White Root": 5, "cp": 50}


def floors(folder, seed):
    text = f"""
        room = "square"
        seed = {seed}
        floors = 20
        ores = ["item:stone", "item:coal", "item:iron_ore", "item:silver_ore"]
        npcs = ["mole", "deep_lode:centipede", "deep_lode:late_shift"]
    """
    catalogue = rules_of(folder, FILES | {"town/mines/pit.toml": text}).catalogue
    return [(each, catalogue[ROOMS][each.room]) for each in catalogue[MINES]["town.pit"].floors]


def test_a_mines_floors_follow_from_its_seed(tmp_path):
    assert floors(tmp_path, 1) == floors(tmp_path, 1) != floors(tmp_path, 2)


def test_deeper_floors_are_harder_and_richer(tmp_path):
    (top, first), *_, (bottom, last) = floors(tmp_path, 1)

    assert "silver-ore" in set(bottom.veins) - set(top.veins)
    assert (first.npcs, first.triggers) == (("town.mole",), ())
    assert len(last.npcs) > 1
    assert "town.mole" not in last.npcs
    assert last.triggers
