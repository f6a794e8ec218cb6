"""A small pack with a shop, a workshop and a mine."""

from innkeep_content import over_built_in
from innkeep_rules.kernel import Rules
from innkeep_rules.registry import REGISTRY
from innkeep_rules.systems import inventory
from tests import realm
from tests.rules.world.exploring import World

FILES = {
    "town/rooms/square.toml": """
        start = true
        npcs = ["clerk"]
        tags = ["stall", "chest", "shared-chest", "workbench", "mine"]
        exits = { out = "lane" }
    """,
    "town/rooms/lane.toml": 'exits = { back = "square" }',
    "town/npcs/clerk.toml": "combat = { hp = 1, attack = 0, defense = 0 }",
    "town/npcs/mole.toml": "hostile = true\ncombat = { hp = 1, attack = 0, defense = 0 }",
    "town/mines/pit.toml": """
        room = "square"
        seed = 7
        floors = 3
        ores = "item:clay"
        npcs = "mole"
    """,
    "trades.toml": """
        [items]
        clay = { name = "Clay", gold = 0.3, weight = 1 }
        pot = { name = "Clay Pot", gold = 1, weight = 2 }
        anvil = { name = "Anvil", gold = 2, weight = 100 }

        [shops.stall]
        name = "Stall"
        at = "stall"
        sells = { clay = 20, anvil = 3, wand-of-magic-missiles = 1 }
        prices = { wand-of-magic-missiles = 5000 }
        purse = 20
        restock_ticks = 1200

        [machines.kiln]
        name = "Kiln"
        at = "town.square"

        [recipes]
        pot = { machine = "kiln", needs = { clay = 2 }, makes = "pot", ticks = 200 }
        quick-pot = { needs = { clay = 3 }, gold = 0.1, makes = "pot" }
        cast-anvil = { machine = "kiln", needs = { clay = 4 }, makes = "anvil", ticks = 1 }
        better-pick = { needs = { clay = 1 }, makes = "pickaxe", level = 2 }
    """,
}


def rules_of(folder, files=FILES):
    return Rules(REGISTRY, over_built_in([realm.write(folder, files)]).catalogue)


class Town(World):
    def resident(self, name, *goods):
        """It can carry 270 lb, and has a Maul of 10."""
        self.explorer(name)
        self.give(name, *goods)

    def give(self, name, *goods):
        for item, count in inventory.listed(", ".join(goods)):
            self.gm(inventory.GiveItem(targets=[name], item=item, count=count))
