"""Cards that lead a newcomer on."""

from tests.bot.reading import labels, text


async def test_a_spell_with_no_target_asks_for_one_privately_and_spends_nothing_till_then(inn):
    turn = await inn.duel("wizard")

    asking = await inn.slash(inn.player, "cast", spell="magic mis")

    assert asking.ephemeral
    assert "Slots left: 1st\xa0×2" in text(await inn.click(inn.player, turn, "Spells"))
    cast = await inn.pick(inn.player, asking, "Goblin Warrior 1")
    assert not cast.ephemeral
    assert "casts **Magic Missile**" in text(cast)


async def test_back_returns_from_a_target_to_the_list_of_spells(inn):
    spells = await inn.click(inn.player, await inn.duel("wizard"), "Spells")
    asking = await inn.pick(inn.player, spells, "Sleep")

    again = await inn.click(inn.player, asking, "Back")

    assert again.id == spells.id
    assert "Magic Missile" in text(again)


async def test_the_card_of_a_dead_character_says_how_to_play_on(inn):
    await inn.slash(inn.player, "char pregen", class_="wizard", name="Mira")
    await inn.slash(inn.gm, "gm damage", targets="Mira", amount="100")

    card = await inn.slash(inn.player, "play")

    assert "/char switch" in text(card)
    assert "Fighter" in labels(card)


async def test_a_crowd_is_listed_once_when_it_rolls_initiative(inn):
    card = await inn.slash(inn.gm, "fight add", monster="Wolf", count=12)

    assert "12 creatures roll Initiative" in text(card)
    assert text(card).count("Wolf 12") == 1
    assert "**Wolf 12**'s Initiative" in text(await inn.click(inn.gm, card, "Why?"))


async def test_the_features_of_one_level_share_a_line(inn):
    card = await inn.slash(inn.player, "char create", name="Mira")
    card = await inn.pick(inn.player, card, "Wizard")

    review = text(await inn.click(inn.player, card, "Choose the rest for me"))

    (features,) = (line for line in review.splitlines() if line.startswith("**Features**"))
    assert "Darkvision" in features
    assert "Arcane Recovery" in features


async def test_help_tells_what_a_commands_description_has_no_room_for(inn):
    assert "top left" in text(await inn.slash(inn.player, "help", command="move"))


async def test_a_long_list_of_spells_is_parted_by_level(inn):
    await inn.slash(inn.player, "char pregen", class_="wizard", name="Mira", level=20)

    card = await inn.click(inn.player, await inn.slash(inn.player, "play"), "Spells")

    first, last = (row["components"][0]["placeholder"] for row in card.components)
    assert first.startswith("Cantrip to Level")
    assert last.endswith("to Level 9")


async def test_a_button_with_too_long_an_id_spoils_no_card_while_a_module_is_off(inn, monkeypatch):
    await inn.pick(inn.gm, await inn.slash(inn.gm, "setup"), "Maps")
    monkeypatch.setattr("innkeep_bot.ui.features.MOST_IN_AN_ID", 14)

    assert "Longsword" in labels(await inn.duel())
