import json
import re

import pytest

from innkeep_bot.features.characters.sheet import sheet
from innkeep_bot.ui.card import Card
from innkeep_content import built_in_rules
from innkeep_rules.systems.advancement import MakeReady
from innkeep_rules.systems.characters import ShowSheet
from innkeep_rules.systems.creatures import CLASSES
from tests.bot.reading import text
from tests.discord_limits import check_message
from tests.table import GM, Table


async def edit(inn, member=None, **options):
    return await inn.slash(member or inn.player, "char edit", reason="A wish", **options)


async def test_an_edit_is_public_and_outlives_a_level_up(inn):
    await inn.slash(inn.player, "char pregen", class_="cleric", name="Mira", level=2)

    news = await edit(
        inn, name="Zed", scores="str 19", max_hp=50, add="Fireball, stealth, Maul", remove="Bless"
    )
    await inn.slash(inn.player, "char levelup", choose_for_me=True, class_="cleric")

    assert not news.ephemeral
    assert "Reason: A wish\nName: Mira → Zed" in text(news)
    assert "Added: Fireball (spell), Stealth (skill), Maul (mastery)" in text(news)
    shown = text(await inn.slash(inn.other, "sheet", character="Zed"))
    assert all(part in shown for part in ("Cleric 3", "STR 19", "Fireball", "Stealth"))
    assert (await inn.inspect("Zed"))["max_hp"] > 55
    assert "no creature" in text(await inn.slash(inn.other, "sheet", character="Mira"))


async def test_what_an_edit_removed_is_not_suggested_again(inn):
    await inn.slash(inn.player, "char pregen", class_="wizard", name="Mira", level=2)
    await edit(inn, remove="Magic Missile, Fire Bolt")

    await inn.slash(inn.player, "char levelup", choose_for_me=True)

    spells = text(await inn.slash(inn.player, "char spells"))
    assert "Wizard, 6 of 6" in spells
    assert not re.search("Magic Missile|Fire Bolt", spells.partition("Also in the spellbook")[0])


async def test_an_edit_is_undone_whole(inn):
    await inn.slash(inn.player, "char pregen", class_="fighter", name="Mira", level=4)
    before = await inn.inspect("Mira")
    await edit(inn, name="MIRA", scores="10 10 20 10 10 10", remove="Second Wind")
    assert (await inn.inspect("Mira"))["hp"] == before["hp"] + 4 * (5 - 1)

    await inn.slash(inn.player, "undo")

    assert await inn.inspect("Mira") == before


async def test_a_faulty_edit_is_refused(inn):
    await inn.slash(inn.other, "char pregen", class_="rogue", name="Bo")
    await inn.duel()
    assert "only a GM" in text(await edit(inn, max_hp=99))
    assert "not yours" in text(await edit(inn, inn.other, max_hp=99, actor="Mira"))
    for options, fault in (
        ({}, "changes nothing"),
        ({"name": "bo"}, "already someone"),
        ({"scores": "str 31"}, "1 to 30"),
        ({"scores": "str -2"}, "Give scores"),
        ({"add": "Darkvision"}, "Which"),
        ({"add": "Second Wind"}, "already has"),
        ({"remove": "Fireball"}, "There is no"),
    ):
        assert fault in text(await edit(inn, inn.gm, actor="Mira", **options))


async def test_a_file_keeps_attunement_coins_and_xp(inn):
    await inn.slash(inn.player, "char pregen", class_="fighter", name="Mira")
    for item in ("Ring of Protection", "37 cp"):
        await inn.slash(inn.gm, "gm give", targets="Mira", item=item)
    await inn.slash(inn.gm, "gm award", targets="Mira", xp=120)
    await inn.slash(inn.player, "bag equip", item="Ring of Protection")
    await inn.slash(inn.player, "bag attune", item="Ring of Protection")
    first = await (await inn.slash(inn.player, "char export")).attachments[0].read()

    await inn.slash(inn.other, "char import", file=("mira.json", first), name="Twin")

    file = json.loads(await (await inn.slash(inn.other, "char export")).attachments[0].read())
    assert (file["attuned"], file["copper"], file["xp"]) == (["ring-of-protection"], 37, 120)
    assert (await inn.inspect("Twin"))["ac"] == (await inn.inspect("Mira"))["ac"]
    forged = json.dumps(file | {"attuned": ["wand"]}).encode()
    refusal = await inn.slash(inn.other, "char import", file=("a.json", forged), name="Third")
    assert "carries no “wand”" in text(refusal)


def level_20_sheet(character_class):
    table = Table(reloading=False)
    table.play(GM, MakeReady(character_class=character_class, name="M" * 40, level=20))
    sheet(card := Card(), table.play(GM, ShowSheet())[0])
    return card


@pytest.mark.parametrize("character_class", built_in_rules().catalogue[CLASSES])
def test_a_level_20_sheet_is_whole_and_free_of_formulas(character_class):
    card = level_20_sheet(character_class)

    check_message(card.message().body)
    assert not card.message().files
    assert not re.search(r"k[hl]1|[<>=]|//|\+0", "\n".join(card.panels[1].lines))


def test_a_sheet_gives_the_value_of_a_formula():
    at_work = "\n".join(level_20_sheet("monk").panels[1].lines)

    assert "speed +30" in at_work
    assert "dexterity +4; wisdom +4" in at_work
    assert "allows a Bonus Action to Dash or to Disengage" in at_work


async def test_edits_complete_what_can_be_added_and_removed(inn):
    await inn.slash(inn.player, "char pregen", class_="fighter", name="Mira")

    addable = await inn.suggestions(inn.player, "char edit", "add", "athl")
    removable = await inn.suggestions(inn.player, "char edit", "remove", "athl")

    assert (addable[0], removable) == ("Athletics (expertise)", ["Athletics (skill)"])
    assert "Added: Athletics (expertise)" in text(await edit(inn, add=addable[0]))
