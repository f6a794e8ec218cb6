"""What the cards say of components, blocked healing, a roll on a table and domination."""

import pytest

from tests.bot.reading import text


@pytest.fixture
async def mira(inn):
    sheet = {
        "scores": "10 10 10 10 10 10",
        "spells": "Stoneskin, Chill Touch, Cure Wounds, Time Stop",
    }
    await inn.slash(inn.player, "char quick", name="Mira", class_="Wizard 17", hp=90, **sheet)


async def test_components_are_paid_from_the_purse(inn, mira):
    refusal = await inn.slash(inn.player, "cast", spell="Stoneskin")
    await inn.slash(inn.gm, "gm give", targets="Mira", item="100 gp")
    cast = await inn.slash(inn.player, "cast", spell="Stoneskin")

    assert "components worth 100 gp" in refusal.content
    assert "pays 100 gp for the components of Stoneskin" in text(cast)


async def test_healing_that_is_blocked_says_why(inn, mira):
    await inn.slash(inn.player, "cast", spell="Chill Touch", targets="Mira")
    cure = await inn.slash(inn.player, "cast", spell="Cure Wounds")

    assert "regains no HP, because of Grave Chill" in text(cure)


async def test_a_roll_is_shown_to_the_table(inn, mira):
    cast = await inn.slash(inn.player, "cast", spell="Time Stop", faces=[2])

    assert "= **3**" in text(cast)


async def test_a_dominated_monster_waits_for_its_masters_player(inn):
    sheet = {"class_": "Wizard 17", "scores": "10 10 10 20 10 10", "spells": "Dominate Monster"}
    await inn.slash(inn.player, "char quick", name="Mira", hp=90, **sheet)
    await inn.slash(inn.player, "fight add", monster="Ogre", count=2, faces=[1, 1])
    await inn.slash(inn.player, "fight join", faces=[20])
    await inn.slash(inn.player, "fight next")

    cast = await inn.slash(inn.player, "cast", spell="Dominate Monster", targets="Ogre 1")
    turn = await inn.slash(inn.player, "fight next")
    blow = await inn.slash(inn.player, "attack", targets="Ogre 2")

    assert "now obeys the party" in text(cast)
    assert "Ogre 1" in text(turn)
    assert "**Ogre 2** takes" in text(blow)
