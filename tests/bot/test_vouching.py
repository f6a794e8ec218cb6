import json

import pytest

from tests.bot.lived_in import erase
from tests.bot.reading import labels, text
from tests.character_files import beyond


async def exported(inn, **block):
    await inn.slash(inn.other, "char pregen", class_="fighter", name="Bo")
    reply = await inn.slash(inn.other, "char export")
    file = json.loads(await reply.attachments[0].read())
    file["block"] |= block
    return "bo.json", json.dumps(file).encode()


async def give(inn, item, **options):
    return text(await inn.slash(inn.player, "bag give", to="Bo", item=item, **options))


async def test_imported_wealth_stays_with_its_character_until_a_gm_approves(inn):
    file = await exported(inn, gold=90_000, gear={"plate-armor": 1, "bag-of-holding": 1})
    arrival = await inn.slash(inn.player, "char import", file=file, name="Mira")
    assert "89,750 gp, Plate Armor and Bag of Holding" in text(arrival)
    assert (await inn.inspect("Mira"))["ac"] >= 18
    await inn.restart()

    assert "Ask a GM" not in await give(inn, "250 gp")
    for item in ("1 cp", "Plate Armor", "Bag of Holding"):
        assert "Ask a GM to press Approve" in await give(inn, item)
    await inn.slash(inn.gm, "gm give", targets="Mira", item="Bag of Holding")
    assert "Ask a GM" not in await give(inn, "Bag of Holding")
    assert "Only a GM" in text(await inn.click(inn.player, arrival, "Approve"))

    sheet = await inn.slash(inn.gm, "sheet", character="Mira")
    assert "approves" in text(await inn.click(inn.gm, sheet, "Approve"))
    await give(inn, "89,750 gp")
    assert "90,0" in text(await inn.slash(inn.other, "bag show"))


async def test_an_ordinary_start_and_a_gms_import_need_no_approval(inn):
    await inn.slash(inn.player, "char pregen", class_="paladin", name="Tam", level=5)
    reply = await inn.slash(inn.player, "char export")
    ordinary = "tam.json", await reply.attachments[0].read()

    for member, file in ((inn.player, ordinary), (inn.gm, await exported(inn, gold=90_000))):
        arrival = await inn.slash(member, "char import", file=file, name=f"Copy of {file[0]}")
        assert "walks into the inn" in text(arrival)
        assert "Approve" not in labels(arrival)


async def test_other_tools_files_and_typed_gear_are_held_to_the_same_limit(inn):
    file = "mira.json", json.dumps(beyond(currencies={"gp": 5000})).encode()
    preview = await inn.slash(inn.player, "char import", file=file)
    assert "4,750 gp" in text(await inn.click(inn.player, preview, "Import"))

    numbers = {"class_": "Bard", "hp": 9, "scores": "9 " * 6, "gear": "20 Longswords"}
    typed = await inn.slash(inn.other, "char quick", name="Bo", **numbers)
    assert "Longsword ×4" in text(typed)


async def test_deleting_characters_mints_no_gold_and_trying_classes_costs_nothing(inn):
    await inn.slash(inn.other, "char pregen", class_="fighter", name="Bo")

    async def arrives_freely(hands_on):
        numbers = {"class_": "Bard", "hp": 9, "scores": "9 " * 6, "gear": "5 Chain Shirts"}
        if hands_on:
            arrival = await inn.slash(inn.player, "char quick", name="Mule", **numbers)
            await give(inn, "Chain Shirt", count=5)
        else:
            arrival = await inn.slash(inn.player, "char pregen", class_="paladin", name="Mule")
        await inn.slash(inn.player, "char delete", character="Mule")
        return "Approve" not in labels(arrival)

    assert all([await arrives_freely(hands_on=False) for _ in range(12)])
    assert [await arrives_freely(hands_on=True) for _ in range(7)] == [True] * 6 + [False]
    arrival = await inn.slash(inn.player, "char pregen", class_="rogue", name="Mira")
    assert "Ask a GM to press Approve" in await give(inn, "1 cp")
    await inn.click(inn.gm, arrival, "Approve")
    assert "Ask a GM" not in await give(inn, "1 cp")


@pytest.mark.parametrize("hands_on", [True, False])
async def test_erasing_oneself_mints_no_gold_and_costs_nothing_that_was_kept(inn, hands_on):
    await inn.slash(inn.other, "char pregen", class_="fighter", name="Bo")
    numbers = {"class_": "Bard", "hp": 9, "scores": "9 " * 6, "gear": "5 Chain Shirts"}
    for name in ("Ann", "Ben", "Cal", "Dot", "Eve", "Fay"):
        await inn.slash(inn.player, "char quick", name=name, **numbers)
        if hands_on:
            await give(inn, "Chain Shirt", count=5)

    await erase(inn, inn.player)

    arrival = await inn.slash(inn.player, "char quick", name="Mule", **numbers)
    assert ("Approve" in labels(arrival)) == hands_on
