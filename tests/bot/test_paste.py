import pytest

from innkeep_content.importers.stat_blocks import read_stat_block
from innkeep_content.loading import built_in
from tests.bot.reading import text

HAG = """Reed Hag, the Elder
Medium Fey, Neutral Evil
AC 13  Initiative +1 (11)
HP 45 (6d8 + 18)
Speed 30 ft.
Str 16 +3 +3 Dex 12 +1 +1 Con 16 +3 +3
Int 12 +1 +1 Wis 12 +1 +1 Cha 14 +2 +2
CR 3 (XP 700; PB +2)
Traits
Whistling. Reeds near the hag hum her name.
Actions
Claw. Melee Attack Roll: +5, reach 5 ft. Hit: 7 (1d8 + 3) Slashing damage.
Spellcasting. The hag casts one of the following spells, using Charisma as the spellcasting ability (spell save DC 12):
1/Day: Hold Person
"""  # noqa: E501


async def paste(inn, member, stat_block):
    form = await member.slash(inn.channel, "paste")
    return (await member.submit_modal(form, {"text": stat_block})).response


async def test_a_pasted_monster_fights_and_its_gm_is_told_what_was_not_understood(inn):
    await inn.slash(inn.player, "char pregen", class_="wizard", name="Mira")

    reply = await paste(inn, inn.gm, HAG)
    await inn.slash(inn.player, "fight join", faces=[1])
    await inn.slash(inn.gm, "fight next")
    spell = await inn.slash(inn.gm, "cast", spell="hold person", targets="Mira", faces=[1])

    assert reply.ephemeral
    assert "**Whistling**: Reeds near the hag" in text(reply)
    assert (await inn.inspect("Reed Hag the Elder"))["hp"] == 45
    assert "DC 12 Wisdom save" in text(spell)
    assert "Paralyzed" in (await inn.inspect("Mira"))["effects"]


async def test_a_players_paste_and_one_that_is_no_stat_block_are_refused(inn):
    assert "Only a GM" in (await paste(inn, inn.player, HAG)).content
    assert "AC" in (await paste(inn, inn.gm, "A shopping list\neggs")).content
    assert "no fight" in (await inn.slash(inn.gm, "fight order")).content


async def test_a_form_that_was_opened_before_a_restart_is_answered_after_it(inn):
    form = await inn.gm.slash(inn.channel, "paste", count=2)
    await inn.restart()

    await inn.gm.submit_modal(form, {"text": HAG})

    assert (await inn.inspect("Reed Hag the Elder 2"))["hp"] == 45


async def test_a_monster_that_is_only_saved_is_found_later(inn):
    await inn.fill(inn.gm, "paste", {"text": HAG}, count=0)
    saved = await inn.fill(inn.gm, "paste", {"text": HAG.replace("HP 45", "HP 50")}, count=0)
    assert "no fight" in (await inn.slash(inn.gm, "fight order")).content
    await inn.restart()

    await inn.slash(inn.gm, "fight add", monster="reed hag")

    assert "**HP:** 50" in text(await inn.slash(inn.gm, "lookup", query="reed hag"))
    assert "Saved as **Reed Hag the Elder**" in text(saved)
    assert (await inn.inspect("Reed Hag the Elder"))["hp"] == 50


async def test_a_paste_never_replaces_a_monster_from_a_pack(inn):
    saved = await inn.fill(inn.gm, "paste", {"text": HAG.replace("Reed Hag, the Elder", "Ogre")})
    await inn.slash(inn.gm, "fight add", monster="Ogre")

    assert "Saved as **Ogre (pasted)**" in text(saved)
    assert [(await inn.inspect(f"Ogre {number}"))["hp"] for number in (1, 2)] == [45, 68]


@pytest.mark.parametrize(
    ("line", "cr", "xp"),
    [("3", 3, 700), ("½", 0.5, 100), ("0.25 (50 XP)", 0.25, 50), ("3 (XP 5)", 3, 5), ("0", 0, 0)],
)
def test_a_challenge_rating_is_read_however_it_is_written_and_gives_the_xp(line, cr, xp):
    read = read_stat_block(HAG.replace("3 (XP 700; PB +2)", line), built_in().catalogue).data

    assert (read["cr"], read["xp"]) == (cr, xp)
