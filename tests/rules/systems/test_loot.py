"""What other systems do with loot. Its commands are tested through the cogs."""

from innkeep_rules.kernel import Intent
from innkeep_rules.systems import loot
from tests.table import GM


class OpenChest(Intent):
    pass


def test_loot_that_another_system_leaves_can_be_claimed(table, monkeypatch):
    def open_chest(turn, _intent):
        loot.leave(turn, {})
        loot.leave(turn, {"arrow": 20}, copper=5, name="Chest")

    monkeypatch.setitem(table.rules.registry.handlers, OpenChest, open_chest)
    table.character("Ada")
    (found,) = table.play(GM, OpenChest())

    for place in found.pile.unclaimed:
        table.play("Ada", loot.Claim(pile=found.key, place=place))

    assert table.bag("Ada") == {"Arrow": 20, "cp": 5}
