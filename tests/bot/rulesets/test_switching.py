"""Changing a server's ruleset."""

from tests.bot.reading import labels, text
from tests.bot.rulesets.playing import NO_PART, create, said, stored, switch
from tests.bot.test_notes import write
from tests.bot.test_packs import BOG, monsters, upload


async def test_a_game_is_set_aside_whole_and_comes_back_as_it_was(inn):
    await upload(inn, BOG)
    made = await inn.slash(inn.player, "char pregen", class_="wizard", name="Mira")
    home = await inn.click(inn.player, made, "Play")
    await inn.slash(inn.gm, "gm effect", targets="Mira", effect="poisoned", duration="1h")
    await inn.slash(inn.gm, "gm damage", targets="Mira", amount="3")
    await write(inn, inn.player, "The ferryman", character="Mira")
    mira, before = await inn.inspect("Mira"), await stored(inn)

    preview = await inn.pick(inn.gm, await inn.slash(inn.gm, "setup"), "Generic")
    assert "**Set aside**: 1 character and 1 pack (bog)" in text(preview)
    assert await stored(inn) == before
    await inn.click(inn.gm, preview, "Switch")

    assert "no character yet" in await said(inn, inn.player, "sheet")
    assert "nothing to undo" in await said(inn, inn.gm, "undo")
    assert NO_PART in text(await inn.click(inn.player, home, "Long Rest"))
    assert "Mira, who is not in this game" in await said(inn, inn.player, "journal list")
    assert "Wizard" not in await said(inn, inn.player, "recap")
    await create(inn, inn.player, "Mira", "might 2")
    await inn.restart()

    preview = await inn.slash(inn.gm, "setup", ruleset="2024")
    assert "**Brought back**: 1 character and 1 pack (bog)" in text(preview)
    await inn.click(inn.gm, preview, "Switch")

    assert {row for row in await stored(inn) if "/" not in row[1]} == before
    assert await inn.inspect("Mira") == mira
    assert "Bog Troll" in await monsters(inn, "bog")
    assert (await said(inn, inn.gm, "ledger", show="totals")).count("Mira") == 1
    assert "Undone" in await said(inn, inn.gm, "undo")
    await switch(inn, "generic")
    assert (await inn.inspect("Mira"))["values"]["Might"] == 2


async def test_a_timer_that_is_set_aside_rings_only_once_its_game_is_back(inn):
    await inn.slash(inn.player, "char pregen", class_="wizard", name="Mira")
    await inn.slash(inn.gm, "gm effect", targets="Mira", effect="poisoned", duration="1h")
    await switch(inn, "generic")
    aside = await stored(inn)

    await inn.pass_time(7200)
    await inn.slash(inn.player, "roll", dice="1d6")
    assert await stored(inn) == aside

    await switch(inn, "2024")
    assert (await inn.inspect("Mira"))["effects"] == []


async def test_a_fight_stops_a_switch_even_one_that_was_already_offered(inn):
    preview = await inn.slash(inn.gm, "setup", ruleset="generic", turn_time="2h")
    await inn.duel()
    await inn.slash(inn.gm, "gm pause")

    refused = await inn.click(inn.gm, preview, "Switch")

    assert f"under way in <#{inn.channel.id}>" in text(refused)
    assert "Switch" not in labels(await inn.slash(inn.gm, "setup", ruleset="generic"))
    assert "may take 2 h" in await said(inn, inn.gm, "setup")
    assert "Mira's turn" in await said(inn, inn.player, "play")


async def test_only_a_gm_switches_and_only_to_another_that_exists(inn):
    assert "Only a GM" in await said(inn, inn.player, "setup", ruleset="generic")
    assert "already plays" in await said(inn, inn.gm, "setup", ruleset="2024")
    assert "Choose from" in await said(inn, inn.gm, "setup", ruleset="qqq")
    assert await inn.suggestions(inn.gm, "setup", "ruleset", "gen") == ["Generic"]


async def test_modules_of_another_ruleset_stay_as_they_were(inn):
    await inn.pick(inn.gm, await inn.slash(inn.gm, "setup"), "Loot", "Notes")
    await switch(inn, "generic")
    card = await inn.slash(inn.gm, "setup")
    assert "Maps" not in text(card)
    await inn.pick(inn.gm, card, "Notes")

    await switch(inn, "2024")

    assert "**Modules on**: Loot, Notes" in await said(inn, inn.gm, "setup")


async def test_between_editions_characters_keep_what_they_have(inn):
    await inn.slash(inn.player, "char pregen", class_="wizard", name="Mira")
    mira = await inn.inspect("Mira")

    preview = await inn.slash(inn.gm, "setup", ruleset="2014")
    assert "**Carried over**: 1 character and 0 packs" in text(preview)
    await inn.click(inn.gm, preview, "Switch")
    await inn.restart()

    now = await inn.inspect("Mira")
    for part in ("spells", "pools", "armor_class", "max_hp", "abilities"):
        assert now["sheet"][part] == mira["sheet"][part]
    assert "Goblin Warrior" not in await monsters(inn, "goblin")
    await switch(inn, "2024")
    assert await inn.inspect("Mira") == mira


async def test_a_pack_that_the_other_edition_would_break_stops_the_switch(inn):
    await upload(inn, '[monsters.sneak]\nlike = "monsters.goblin-warrior"')

    refused = await inn.slash(inn.gm, "setup", ruleset="2014")

    assert "goblin-warrior" in text(refused)
    assert "Switch" not in labels(refused)
