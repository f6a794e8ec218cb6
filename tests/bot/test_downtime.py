"""Where farms, shops and chests meet tables, packs, pauses and restarts."""

import json
from itertools import islice

import pytest

from innkeep_content import built_in_rules
from innkeep_rules.systems.inventory import ITEMS
from tests import glebe, realm
from tests.bot.reading import labels, text
from tests.bot.test_packs import upload
from tests.bot.test_seasons import choose, trade
from tests.bot.test_world import explore, walk


@pytest.fixture
async def card(inn):
    """Mira's, on the Acre. She has a leek in the ground and three in her chest."""
    await upload(inn, realm.zipped(glebe.files()), "glebe.zip")
    card = await explore(inn, inn.player, "Mira")
    await inn.slash(inn.gm, "gm world calendar", sleep_minutes=0)
    for item, count in (("Leek Seeds", 1), ("Leek", 3), ("9 gp", 1)):
        await inn.slash(inn.gm, "gm give", targets="Mira", item=item, count=count)
    await walk(inn, inn.player, card, "Farm", "Till")
    await choose(inn, card, "Leek Seeds")
    await walk(inn, inn.player, card, "Water", "Back", "Chest")
    await choose(inn, card, "Put in Leek")
    await walk(inn, inn.player, card, "Back")
    return card


async def test_a_night_that_falls_in_a_pause_and_a_restart_comes_once_afterwards(inn, card):
    await inn.slash(inn.gm, "gm world calendar", tick_seconds=1)
    await inn.slash(inn.gm, "gm pause")
    await inn.pass_time(4000)
    await inn.restart()
    assert "Spring 1 · 06:00" in text(await inn.slash(inn.player, "world"))

    await inn.slash(inn.gm, "gm pause")
    await inn.restart()
    await inn.pass_time(9000)

    farm = text(await inn.slash(inn.player, "farm"))
    assert "Spring 2" in farm
    assert "ripe in 1 watered day" in farm


async def test_a_tables_undo_cannot_refund_a_purchase(inn, card):
    await inn.slash(inn.gm, "gm give", targets="Mira", item="1 gp")
    await trade(inn, card, "Buy Leek Seeds", "Buy 10 for")

    assert "cannot be undone" in text(await inn.slash(inn.gm, "undo"))


async def test_a_rename_keeps_what_is_in_the_ground_the_chest_and_the_repairs(inn, card):
    files = {name: text.replace('leek"', 'ramp"') for name, text in glebe.files().items()}
    goods = json.loads(files["goods.json"])
    goods[1]["legacyIds"] = ["leek"]
    await inn.slash(inn.gm, "gm give", targets="Mira", item="Leek")
    await walk(inn, inn.player, card, "Map")
    await choose(inn, card, "Give up to Leek")
    await upload(inn, realm.zipped(files | {"goods.json": json.dumps(goods)}), "glebe.zip")

    await walk(inn, inn.player, card, "Back", "Map")
    assert text(card).endswith("Repairs needed: Ramp")
    await walk(inn, inn.player, card, "Back", "Sleep", "Farm", "Water", "Back", "Sleep", "Farm")
    await walk(inn, inn.player, card, "Harvest")
    assert "harvests Ramp" in text(card)
    await walk(inn, inn.player, card, "Back", "Chest")
    await choose(inn, card, "Take out Ramp")

    assert "Ramp ×4" in text(await inn.slash(inn.player, "bag show"))


async def test_crops_and_stores_outlast_their_packs_removal(inn, card):
    await inn.slash(inn.gm, "content remove", pack="glebe")
    card = await inn.slash(inn.player, "explore")
    await walk(inn, inn.player, card, "South", "Along the bank", "Chest")
    assert "takes Leek" in text(await choose(inn, card, "Take out Leek"))

    await upload(inn, realm.zipped(glebe.files()), "glebe.zip")
    await inn.slash(inn.gm, "gm world teleport", targets="Mira", room="Acre")

    assert "Leek: ripe in 2 watered days" in text(await inn.slash(inn.player, "farm"))


async def test_litter_crowds_no_button_off_the_card(inn, card):
    await inn.slash(inn.gm, "gm world teleport", targets="Mira", room="The Homestead")
    light = (each for each in built_in_rules().catalogue[ITEMS].values() if each.weight < 1)
    for item in islice(light, 26):
        await inn.slash(inn.gm, "gm give", targets="Mira", item=item.name)
        await walk(inn, inn.player, card, "Bag")
        await choose(inn, card, f"Drop {item.name}")
        await walk(inn, inn.player, card, "Back")

    assert {"Map", "Farm", "Shop", "Craft", "Enter Old Delf"} <= set(labels(card))


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("bag drop", {"item": "Hoe"}),
        ("bag give", {"item": "Hoe", "to": "Odo"}),
        ("bag stash", {"put": "Hoe"}),
        ("bag trade", {"with": "Odo", "give": "Hoe"}),
    ],
)
async def test_a_tool_is_not_parted_with_at_a_table_either(inn, command, options):
    for member, name in ((inn.player, "Mira"), (inn.other, "Odo")):
        await inn.slash(member, "char pregen", class_="fighter", name=name)
    await inn.slash(inn.gm, "gm give", targets="Mira", item="Hoe")

    assert "Hoe is a tool" in text(await inn.slash(inn.player, command, **options))


async def test_a_new_character_of_the_same_name_inherits_nothing(inn, card):
    await inn.slash(inn.player, "char delete", character="Mira")
    card = await explore(inn, inn.player, "Mira")

    assert "It is empty" in text(await inn.click(inn.player, card, "Chest"))
    assert "Till 1 of 2" in labels(await inn.slash(inn.player, "farm"))
