import asyncio

import pytest

from innkeep_bot.ui import sending
from tests.bot.reading import labels, text
from tests.bot.screened import all_told, latest, party, posted


@pytest.fixture
async def lurking(inn):
    """It is the turn of a hidden goblin."""
    await party(inn)
    await inn.slash(inn.gm, "fight add", monster="Goblin Warrior", hidden=True)
    await inn.slash(inn.gm, "fight next")
    await inn.slash(inn.player, "fight next")


async def test_adding_a_hidden_monster_tells_the_table_nothing(inn):
    await party(inn)
    before = await all_told(inn)

    reply = await inn.slash(inn.gm, "fight add", monster="Goblin Warrior", hidden=True)

    assert reply.ephemeral
    assert "**Goblin Warrior 1** · HP 10/10, Hidden, Invisible · *unseen*" in text(reply)
    assert await all_told(inn) == before


async def test_a_player_cannot_hide_a_monster_in_their_own_fight(inn):
    assert "Only a GM" in text(await inn.slash(inn.player, "fight add", monster="Rat", hidden=True))


@pytest.mark.usefixtures("lurking")
async def test_a_gm_plays_it_on_private_cards_until_it_attacks(inn):
    waiting = await latest(inn)
    assert "Only a GM" in text(await inn.click(inn.player, waiting, "GM's card"))
    refusal = await inn.slash(inn.player, "use", power="Dodge")
    assert "It is Something unseen's turn" in text(refusal)

    card = await inn.click(inn.gm, waiting, "GM's card")
    hurt = await inn.slash(inn.gm, "gm damage", targets="Goblin", amount="1")
    assert card.ephemeral
    assert hurt.ephemeral
    assert "Goblin" not in await all_told(inn)

    await inn.click(inn.gm, card, labels(card)[0], faces=[3, 15])

    assert "**Something unseen** hits **Mira**" in text(echo := await latest(inn))
    assert "**Goblin Warrior 1**: Hidden ends" in text(echo)
    assert "Tam's turn" in text(echo)
    assert f"<@{inn.other.id}>" in echo.content


@pytest.mark.usefixtures("lurking")
async def test_a_late_answer_is_private_all_the_same(inn, monkeypatch):
    async def slowly(*args, submit=inn.bot.game.submit, **options):
        await asyncio.sleep(0.01)
        return await submit(*args, **options)

    monkeypatch.setattr(sending, "LATE_AFTER", 0)
    monkeypatch.setattr(inn.bot.game, "submit", slowly)

    result = await inn.gm.slash(inn.channel, "gm damage", targets="Goblin", amount="1")

    assert text(await latest(inn)).strip() == "Done."
    assert result.followups[0].ephemeral
    assert "Goblin Warrior 1" in text(result.followups[0])


async def test_what_it_did_unseen_stays_so_once_it_is_revealed(inn):
    await party(inn)
    await inn.slash(inn.gm, "fight add", monster="Hell Hound", hidden=True)
    await inn.slash(inn.gm, "use", power="Fire Breath", targets="Mira", actor="Hell", override=True)
    breath = await latest(inn)
    assert "**Something unseen** uses **Fire Breath** on **Mira**" in text(breath)

    await inn.slash(inn.gm, "gm reveal", targets="Hell Hound")

    assert "**Hell Hound 1** comes into view" in text(await latest(inn))
    assert "Hound" not in text(await inn.click(inn.player, breath, "Why?"))
    await inn.slash(inn.gm, "undo")
    assert "Hound" not in text(await inn.slash(inn.gm, "undo"))
    assert "something behind the screen" in text(await inn.slash(inn.gm, "undo"))


async def test_a_monster_can_be_hidden_again(inn):
    await party(inn)
    await inn.slash(inn.gm, "fight add", monster="Wolf")

    await inn.slash(inn.gm, "gm hide", targets="Wolf")

    assert text(await latest(inn)).strip() == "🫥 **Wolf 1** is lost from sight."
    assert "Wolf" not in text(await inn.slash(inn.player, "fight order"))
    assert "is a character" in text(await inn.slash(inn.gm, "gm hide", targets="Mira"))


async def test_a_false_name_covers_its_powers_until_it_is_dropped(inn):
    await party(inn)
    await inn.slash(inn.gm, "fight add", monster="Mummy", as_="Pilgrim")
    blow = {"weapon": "Rotting Fist", "targets": "Mira", "actor": "Pilgrim", "override": True}
    await inn.slash(inn.gm, "attack", faces=[19, 1, 1, 1, 1], **blow)

    assert "Pilgrim Rot" in await all_told(inn)
    assert "mummy" not in (await all_told(inn)).lower()
    assert "really **Mummy**" in text(await inn.slash(inn.gm, "gm inspect", target="Pilgrim"))

    await inn.slash(inn.gm, "gm reveal", targets="Pilgrim", true_name=True)

    assert "**Pilgrim** is now known as **Mummy 1**" in text(await latest(inn))


@pytest.mark.parametrize("alias", ["party", "A, B", "x" * 41])
async def test_a_false_name_must_be_one_that_commands_can_take(inn, alias):
    await inn.slash(inn.gm, "fight add", monster="Wolf", as_=alias)

    assert await posted(inn) == []


async def test_setting_a_monsters_numbers_tells_the_table_only_its_initiative(inn):
    await party(inn)
    await inn.slash(inn.gm, "fight add", monster="Wolf", as_="Dog")

    await inn.slash(inn.gm, "gm set", target="Dog", max_hp=77, ac=31, initiative=44)

    dog = await inn.inspect("Dog")
    assert (dog["name"], dog["hp"], dog["max_hp"], dog["ac"]) == ("Dog", 77, 77, 31)
    assert "sets **Dog** to Initiative **44**." in text(echo := await latest(inn))
    assert "Roll Initiative\n`44` **Dog** · Healthy" in text(echo)
    assert "at most 77" in text(await inn.slash(inn.gm, "gm set", target="Dog", hp=78))


async def test_setting_a_fallen_characters_hit_points_wakes_them(inn):
    await party(inn)
    await inn.slash(inn.gm, "gm damage", targets="Mira", amount="15")

    await inn.slash(inn.gm, "gm set", target="Mira", hp=3, temp_hp=2)

    mira = await inn.inspect("Mira")
    assert (mira["hp"], mira["temp_hp"]) == (3, 2)
    assert "Unconscious" not in mira["effects"]
    assert "HP **3**" in text(await latest(inn))


async def test_by_sides_a_hidden_monsters_card_is_not_shown_for_those_beside_it(inn):
    await party(inn)
    await inn.slash(inn.gm, "fight pace", initiative="by side")
    await inn.slash(inn.gm, "fight add", monster="Goblin Warrior", hidden=True, faces=[20, 20])
    await inn.slash(inn.gm, "fight add", monster="Wolf", faces=[15])

    card = await inn.slash(inn.gm, "fight next")

    assert "Goblin Warrior 1's turn" in text(card)
    assert "waits for the GM" in text(await latest(inn))
    assert "'s turn" not in await all_told(inn)
