"""What a newcomer does, by commands and by buttons alone."""

from tests.bot.reading import labels, text


async def test_a_newcomer_wins_a_fight_with_play_and_four_taps(inn):
    welcome = await inn.slash(inn.player, "play")
    assert welcome.ephemeral
    assert labels(welcome) == ["Adventure: Spring Tide", "Cleric", "Fighter", "Rogue", "Wizard"]

    arrival = await inn.click(inn.player, welcome, "Fighter")
    home = await inn.click(inn.player, arrival, "Play")
    card = await inn.click(inn.player, home, "Fight: Goblin Warrior", faces=[20, 1])
    assert card.content == f"<@{inn.player.id}>, your turn."
    end = await inn.click(inn.player, card, "Longsword, end turn", faces=[10, 7])

    assert "takes **10** slashing" in text(end)
    assert "Victory" in text(end)
    assert (await inn.inspect("Goblin Warrior"))["dead"]
    assert "Long Rest" in labels(await inn.click(inn.player, end, "What next?"))


async def test_a_plain_turn_is_one_tap_and_one_message_with_the_monsters_answer(inn):
    card = await inn.duel()

    reply = await inn.click(inn.player, card, "Longsword, end turn", faces=[2, 15, 3])

    assert "**Mira** misses **Goblin Warrior 1**" in text(reply)
    assert "**Goblin Warrior 1** hits **Mira** with Scimitar" in text(reply)
    assert "Mira's turn · Round 2" in text(reply)
    assert "HP 7/12 · AC 19" in text(reply)


async def test_a_second_tap_on_the_same_card_changes_nothing(inn):
    card = await inn.duel(monster="Ogre")
    await inn.click(inn.player, card, "Longsword, end turn", faces=[10, 1, 1, 1])

    again = await inn.click(inn.player, card, "Longsword, end turn")

    assert again.ephemeral
    assert "out of date" in again.content
    assert (await inn.inspect("Ogre"))["hp"] == 64


async def test_nobody_else_can_play_a_characters_card(inn):
    card = await inn.duel()

    for label in ("Longsword", "More", "End turn"):
        reply = await inn.click(inn.other, card, label)
        assert reply.ephemeral
        assert "Mira" in reply.content


async def test_the_card_works_after_a_restart(inn):
    card = await inn.duel(monster="Ogre")
    await inn.restart()

    reply = await inn.click(inn.player, card, "Longsword", faces=[10, 4])

    assert "takes **7** slashing" in text(reply)


async def test_changing_target_redraws_the_card_in_place(inn):
    card = await inn.duel(monster="Skeleton", count=2)

    aimed = await inn.pick(inn.player, card, "Skeleton 2")
    await inn.click(inn.player, aimed, "Longsword", faces=[15, 1])

    assert aimed.id == card.id
    assert [(await inn.inspect(f"Skeleton {n}"))["hp"] for n in (1, 2)] == [13, 9]


async def test_a_levelled_spell_takes_three_taps(inn):
    card = await inn.duel("wizard", "Ogre")

    spells = await inn.click(inn.player, card, "Spells")
    aim = await inn.pick(inn.player, spells, "Magic Missile")
    cast = await inn.pick(inn.player, aim, "Ogre 1", faces=[3])

    assert (spells.ephemeral, cast.ephemeral) == (True, False)
    assert "takes **12** force" in text(cast)


async def test_a_power_with_a_choice_asks_for_it_before_its_target(inn):
    card = await inn.duel()

    aim = await inn.pick(inn.player, await inn.click(inn.player, card, "More"), "Shove")
    aim = await inn.pick(inn.player, aim, "Prone")
    await inn.pick(inn.player, aim, "Goblin Warrior 1", faces=[1])

    assert (await inn.inspect("Goblin"))["effects"] == ["Prone"]


async def test_a_gm_plays_the_monsters_of_a_fight_that_they_start(inn):
    await inn.slash(inn.player, "char pregen", class_="rogue", name="Mira")
    await inn.slash(inn.gm, "fight start")
    await inn.slash(inn.gm, "fight add", monster="wolf", faces=[20])
    gathering = await inn.slash(inn.player, "fight join", faces=[1])
    assert "only a GM" in (await inn.click(inn.player, gathering, "Begin")).content

    card = await inn.click(inn.gm, gathering, "Begin")
    assert "Wolf 1's turn" in text(card)
    assert "/11" not in text(card)
    await inn.slash(inn.gm, "attack", targets="mira", faces=[15, 1])
    card = await inn.slash(inn.gm, "fight next")

    assert "Stand up" in labels(card)
    assert "over" in text(await inn.slash(inn.gm, "fight end"))
    assert (await inn.inspect("Mira"))["effects"] == ["Prone"]


async def test_play_offers_a_latecomer_one_way_in_before_and_after_the_first_turn(inn):
    await inn.slash(inn.other, "char pregen", class_="rogue", name="Bo")
    await inn.slash(inn.gm, "fight add", monster="Goblin Warrior")
    assert labels(await inn.slash(inn.other, "play")).count("Join") == 1

    await inn.slash(inn.gm, "fight next")
    joined = await inn.click(inn.other, await inn.slash(inn.other, "play"), "Join the fight")

    assert "**Bo** rolls Initiative" in text(joined)


async def test_a_blast_shows_its_dice_once(inn):
    await inn.slash(inn.player, "char pregen", class_="wizard", name="Mira", level=5)
    await inn.slash(inn.gm, "fight add", monster="Ogre", count=2)

    cast = await inn.slash(
        inn.gm, "cast", spell="Fireball", targets="enemies", actor="Mira", override=True
    )

    assert (text(cast).count("takes **48** fire"), text(cast).count("8d6")) == (2, 1)


async def test_a_gm_with_a_fight_to_run_is_offered_no_class(inn):
    assert "Wizard" in labels(await inn.slash(inn.gm, "play"))
    await inn.slash(inn.gm, "fight add", monster="Ogre")

    card = await inn.slash(inn.gm, "play")

    assert "Ogre" in text(card)
    assert {"Wizard", "Explore"}.isdisjoint(labels(card))
    assert "Wizard" in labels(await inn.slash(inn.player, "play"))
