"""Farming by taps alone."""

from pathlib import Path

import pytest

from tests import realm
from tests.bot.reading import labels, text
from tests.bot.test_packs import upload
from tests.bot.test_world import edits, explore, walk
from tests.discord_limits import check_message

SAMPLE = Path(__file__).parents[3] / "shared/samples/farm"


def options(card):
    menus = (each for row in card.components for each in row["components"])
    return [option["label"] for menu in menus for option in menu.get("options", ())]


async def choose(inn, card, start):
    label = next(each for each in options(card) if each.startswith(start))
    return await inn.pick(inn.player, card, label)


async def trade(inn, card, ware, *amounts):
    await walk(inn, inn.player, card, "Shop")
    for amount in amounts:
        await choose(inn, card, ware)
        await walk(inn, inn.player, card, amount)
    said = text(card)
    await walk(inn, inn.player, card, "Back")
    return said


@pytest.fixture
async def homestead(inn):
    card = await explore(inn, inn.player, "Mira")
    await walk(inn, inn.player, card, "South", "Along the bank")
    yield card
    for edit in edits(inn):
        if edit.json:
            check_message(edit.json)


async def test_from_a_packet_of_seeds_to_a_mended_ferry(inn, homestead):
    card, me = homestead, inn.player
    await inn.slash(inn.gm, "gm world calendar", seed=2)
    await inn.slash(inn.gm, "gm give", targets="Mira", item="10 gp")
    await trade(inn, card, "Buy Radish Seeds", "Buy 5 for")
    await walk(inn, me, card, "Farm", "Till", "Till", "Till")
    for _ in range(3):
        await choose(inn, card, "Radish Seeds")

    async def sleep(then):
        await inn.pass_time(3600)
        await inn.bot.live.settled()
        await walk(inn, me, card, "Back", "Sleep", then)
        return text(card)

    assert "ripe in 2 watered days" in (morning := await sleep("Farm"))
    assert "Rain · Spring 2" in morning
    assert "Water 1 of 3" not in labels(card)
    assert "ripe in 1 watered day" in await sleep("Farm")
    await walk(inn, me, card, "Water 1 of 3", "Water 1 of 2", "Water 1 of 1")
    await inn.restart()
    await sleep("Farm")
    await walk(inn, me, card, "Harvest 1 of 3", "Harvest 1 of 2", "Harvest 1 of 1", "Back", "Craft")
    await choose(inn, card, "Pickled Radish")
    await walk(inn, me, card, "Make 1")
    await sleep("Craft (ready)")
    await walk(inn, me, card, "Collect", "Back", "To the shore")
    assert "sells Pickled Radish" in await trade(inn, card, "Sell Pickled Radish", "Sell 1 for")

    assert "Repairs needed" in text(await inn.click(me, card, "🚧 Ferry"))
    await trade(inn, card, "Buy Timber", "Buy 5 for")
    await trade(inn, card, "Buy Nails", "Buy 5 for")
    await walk(inn, me, card, "Map")
    for _ in range(3):
        await choose(inn, card, "Give up to")
    assert "“Ferry” is repaired" in text(card)
    assert "The Eyot" in text(await inn.click(me, card, "Ferry"))


async def test_farm_leads_to_one_that_is_known(inn, homestead):
    await walk(inn, inn.player, homestead, "To the shore")

    card = await inn.click(inn.player, await inn.slash(inn.player, "farm"), "Go to The Homestead")

    assert "Till 1 of 12" in labels(card)


async def test_a_plot_is_chosen_from_the_menu_or_by_name(inn, homestead):
    card = await inn.slash(inn.player, "farm", plot="c8")
    assert "tills C8" in text(await inn.click(inn.player, card, "Till C8"))

    await choose(inn, card, "D7: untilled")
    assert "tills D7" in text(await inn.click(inn.player, card, "Till D7"))
    await choose(inn, card, "Whichever is nearest")

    assert "Till 1 of 10" in labels(card)


async def test_world_shows_the_date_and_a_gm_sets_it_going(inn):
    assert "Clear · Spring 1 · 06:00\nThe calendar waits" in text(
        await inn.slash(inn.player, "world")
    )
    assert "Only a GM" in text(await inn.slash(inn.player, "gm world calendar", weather="snow"))

    await inn.slash(inn.gm, "gm world calendar", weather="storm", festival="*Wakes*", lasts="2m")
    await inn.restart()

    shown = text(await inn.slash(inn.player, "world"))
    assert "Storm · Spring 1 · 06:00 · 🎉 \\*Wakes\\*\nThe calendar stands still" in shown


async def test_a_live_card_hears_the_dawn_and_keeps_its_picture(inn, homestead):
    await inn.slash(inn.gm, "gm world calendar", tick_seconds=1)
    card = await inn.slash(inn.player, "farm")

    await inn.pass_time(120)
    await inn.bot.live.settled()

    assert text(card).count("A new day") == 1
    assert [each.filename for each in card.attachments] == ["map.jpg"]


async def test_animals_and_fish(inn, homestead):
    await inn.slash(inn.gm, "gm give", targets="Mira", item="Hay")
    await walk(inn, inn.player, homestead, "Farm")
    await choose(inn, homestead, "Feed Tenor")
    await choose(inn, homestead, "Water Tenor")
    await walk(inn, inn.player, homestead, "Back", "Sleep", "Farm")
    assert "collects Goat's Milk" in text(await choose(inn, homestead, "Collect from Tenor"))

    await walk(inn, inn.player, homestead, "Back", "To the shore", "Fish")

    assert labels(homestead) == ["Cast: River", "Cast: Sea", "Back"]
    assert "lands **Perch**" in text(await inn.click(inn.player, homestead, "Cast: River"))


@pytest.mark.skipif(not SAMPLE.is_dir(), reason="../shared/samples is absent")
async def test_the_sample_farm_uploads_and_plays(inn):
    files = {str(path.relative_to(SAMPLE)): path.read_text() for path in SAMPLE.rglob("*.json")}
    await upload(inn, realm.zipped(files), "farm.zip")
    card, me = await explore(inn, inn.player, "Mira"), inn.player
    await inn.slash(inn.gm, "gm give", targets="Mira", item="12 gp")
    await trade(inn, card, "Buy Turnip Seeds", "Buy 1 for")
    await walk(inn, me, card, "Farm", "Till")
    await choose(inn, card, "Turnip Seeds")
    for _ in range(3):
        await inn.slash(inn.gm, "gm world calendar", weather="rain", sleep_minutes=0)
        await walk(inn, me, card, "Back", "Sleep", "Farm")
    await walk(inn, me, card, "Harvest")
    assert "harvests Turnip" in text(card)

    await walk(inn, me, card, "Back", "To the village", "Map")
    assert "Repairs needed" in text(await inn.click(me, card, "Ferry"))
    await choose(inn, card, "Give up to 10 gp")

    assert "Croft" in text(await inn.click(me, card, "Ferry"))
