"""A reply says what did and did not happen."""

import logging

import pytest

from innkeep_bot.store import StoreError
from innkeep_bot.ui.card import Card
from tests.bot.reading import text
from tests.bot.test_paste import HAG, paste


@pytest.fixture
async def mira(inn):
    await inn.slash(inn.player, "char pregen", class_="fighter", name="Mira")


async def test_a_menu_takes_each_of_its_picks_once(inn, mira):
    menu = await inn.click(inn.player, await inn.slash(inn.player, "play"), "More")

    await inn.pick(inn.player, menu, "Dodge")
    other = await inn.pick(inn.player, menu, "Disengage")
    again = await inn.pick(inn.player, menu, "Dodge")

    assert "**Disengage**" in text(other)
    assert "already done" in again.content
    assert "/play" in again.content


async def test_a_change_with_nothing_to_draw_is_not_called_no_change(inn, mira):
    inn.bot.game.gallery.drawers.clear()

    reply = await inn.slash(inn.gm, "gm give", targets="Mira", item="Dagger")

    assert text(reply).strip() == "Done."


async def test_a_saved_change_that_cannot_be_shown_is_said_to_be_saved(
    inn, mira, monkeypatch, caplog
):
    with monkeypatch.context() as patch, caplog.at_level(logging.CRITICAL, "innkeep_bot.desk"):
        patch.setattr(Card, "message", lambda _: 1 / 0)
        reply = await inn.slash(inn.gm, "gm damage", targets="Mira", amount="3")

    assert "done and saved" in reply.content
    assert (await inn.inspect("Mira"))["hp"] == 9


async def test_the_table_sees_a_pasted_monster_arrive_but_not_its_stat_block(inn):
    await paste(inn, inn.gm, HAG)
    await inn.delivered()

    post = inn.channel.last_message
    assert not post.flags.ephemeral
    assert "Reed Hag the Elder 1** rolls Initiative" in text(post)
    assert "Whistling" not in text(post)


async def test_a_list_of_no_targets_and_a_huge_load_read_plainly(inn, mira):
    refusal = await inn.slash(inn.gm, "gm effect", targets=",", effect="Prone")
    await inn.slash(inn.gm, "gm give", targets="Mira", item="Plate Armor", count=100_000)

    assert "at least one name" in refusal.content
    assert "6,500," in text(await inn.slash(inn.player, "bag show"))


async def test_no_file_is_opened_once_the_bot_has_stopped(inn):
    await inn.bot.put_away()

    with pytest.raises(StoreError, match="stopping"):
        await inn.bot.game.advance(inn.bot.game.servers[1])


async def test_a_full_menu_says_how_to_reach_the_rest(inn):
    await inn.slash(
        inn.player, "char quick", name="Ada", class_="Wizard 7", hp=30, scores="10 " * 6,
        spells="Polymorph",
    )  # fmt: skip
    spells = await inn.click(inn.player, await inn.slash(inn.player, "play"), "Spells")

    assert "type `/cast`" in text(await inn.pick(inn.player, spells, "Polymorph"))
