"""Shops, chests, crafting and the mine of the starter world, through their buttons."""

import asyncio

import pytest

from innkeep_rules.kernel import Caller, Refused, Request, timers
from innkeep_rules.systems import shops
from tests import realm
from tests.bot.reading import labels, text
from tests.bot.test_packs import upload
from tests.bot.test_world import explore, until


@pytest.fixture(autouse=True)
def _steady_ticks(monkeypatch):
    monkeypatch.setattr(timers, "_keyed_dice", lambda _key: lambda sides: min(12, sides))


async def arrive(inn, member, name, room):
    await explore(inn, member, name)
    await inn.slash(inn.gm, "gm give", targets=name, item="60 gp")
    await inn.slash(inn.gm, "gm world teleport", targets=name, room=room)


async def test_two_players_buy_the_last_item_at_once_and_one_gets_it(inn):
    buyers = {"Mira": inn.player, "Odo": inn.other}
    for name, member in buyers.items():
        await arrive(inn, member, name, "Hammermen's Forge")

    game, purchase = inn.bot.game, shops.Buy(shop="ironmonger", item="shield")

    results = await asyncio.gather(
        *(
            game.submit(game.servers[inn.server.id], Request(purchase, Caller(member.id), "s1"))
            for member in buyers.values()
        ),
        return_exceptions=True,
    )

    assert sum(isinstance(result, Refused) for result in results) == 1
    assert "Shield · 10 gp · sold out" in text(await inn.slash(inn.other, "shop"))
    bags = [text(await inn.slash(member, "bag show")) for member in buyers.values()]
    assert sorted(("Shield" in bag, "50 gp" in bag) for bag in bags) == [
        (False, False),
        (True, True),
    ]
    assert "Bought from Hammermen's Counter" in text(await inn.slash(inn.gm, "ledger"))


async def test_ore_is_bought_smelted_across_a_restart_and_sold(inn):
    await arrive(inn, me := inn.player, "Mira", "Hammermen's Forge")
    card = await inn.slash(me, "shop")
    for ware, button in (("Copper Ore", "Buy 5 for 3 gp"), ("Coal", "Buy 1 for 2 sp")):
        await inn.pick(me, card, f"Buy {ware}")
        await inn.click(me, card, button)
    card = await inn.slash(me, "craft")
    await inn.pick(me, card, "Copper Bar")
    await inn.click(me, card, "Make 1")
    assert "Furnace: Copper Bar, in 5 min" in text(card)

    await inn.restart()
    await inn.pass_time(3600)
    card = await inn.slash(me, "explore")
    assert "Furnace finished your Copper Bar" in text(card)
    for label in ("Craft (ready)", "Collect Copper Bar", "Back", "Shop"):
        await inn.click(me, card, label)
    await inn.pick(me, card, "Sell Copper Bar")
    await inn.click(me, card, "Sell 1 for 1 gp")

    assert "You have 57 gp 8 sp" in text(card)


async def test_the_mine_is_entered_from_the_homestead_and_its_ore_is_stored(inn):
    await arrive(inn, me := inn.player, "Mira", "The Homestead")
    card = await inn.slash(me, "explore")
    await inn.click(me, card, "Enter Old Delf")
    await until(inn, card, "dies")
    await inn.click(me, card, "Look")
    while "Dig" in labels(card):
        await inn.click(me, card, "Dig")
    for label in ("Climb out", "Chest"):
        await inn.click(me, card, label)
    await inn.pick(me, card, "Put in Pickaxe")
    assert "- Pickaxe" in text(card)

    for label in ("Back", "Enter Old Delf"):
        await inn.click(me, card, label)
    await inn.pick(me, card, "Floor 2")

    assert "Old Delf, Floor 2" in text(card)


async def test_a_long_list_of_wares_has_pages_and_a_purchase_keeps_its_page(inn):
    beads = [f'items.bead-{n} = {{ name = "Bead {n}", gold = 1 }}' for n in range(60)]
    stock = ", ".join(f"bead-{n} = 3" for n in range(60))
    shop = f'shops.beads = {{ name = "Beads", at = "bellgate.inn", sells = {{ {stock} }} }}'
    await upload(inn, realm.zipped({"beads.toml": "\n".join([*beads, shop])}), "beads.zip")
    await arrive(inn, me := inn.player, "Mira", "The Cracked Pot")
    card = await inn.slash(me, "shop")

    for label in ("Next", "Next"):
        await inn.click(me, card, label)
    await inn.pick(me, card, "Buy Bead 59")
    await inn.click(me, card, "Buy 1 for 1 gp")

    assert "page 3 of 3" in text(card)
    assert "Bead 59 · 1 gp · 2 left" in text(card)
    assert labels(card) == ["Previous", "Back"]
