"""Moving and aiming through the real cogs."""

from threading import get_ident
from time import thread_time

from innkeep_bot.game import QUICK
from tests.bot.reading import labels, text


async def on_a_map(inn, character_class="fighter", level=1):
    await inn.slash(inn.player, "char pregen", class_=character_class, name="Mira", level=level)
    await inn.slash(inn.gm, "atlas blank", columns=16, rows=10)
    await inn.slash(inn.gm, "fight add", monster="Ogre", faces=[1])
    await inn.slash(inn.player, "fight join", faces=[20])
    await inn.slash(inn.gm, "atlas place", targets="Mira", square="B5")
    await inn.slash(inn.gm, "atlas place", targets="Ogre", square="H5")
    return await inn.slash(inn.gm, "fight next")


async def test_one_tap_walks_up_and_strikes(inn):
    card = await on_a_map(inn)
    assert "30 ft" in text(card)
    assert card.attachments
    strike = next(label for label in labels(card) if label.endswith(", end turn"))
    result = await inn.click(inn.player, card, strike)
    assert "moves 25 ft to G5" in text(result)
    assert "Ogre 1's turn" in text(result)


async def test_a_move_is_nudged_on_a_private_pad_and_then_made(inn):
    pad = await inn.click(inn.player, await on_a_map(inn), "Move")
    assert pad.ephemeral
    for arrow in ("➡️", "↗️"):
        pad = await inn.click(inn.player, pad, arrow)
    assert "To **D4**: 10 of 30 ft" in text(pad)
    result = await inn.click(inn.player, pad, "Go")
    assert not result.ephemeral
    assert "moves 10 ft to D4" in text(result)


async def test_a_fireball_that_would_catch_its_caster_is_shown_first(inn):
    await on_a_map(inn, "wizard", 5)
    preview = await inn.slash(inn.player, "cast", spell="Fireball", targets="f5")
    assert preview.ephemeral
    assert "harms your own side:** **Mira**" in text(preview)
    preview = await inn.click(inn.player, preview, "➡️")
    assert "own side" not in text(preview)
    result = await inn.click(inn.player, preview, "Confirm")
    assert not result.ephemeral
    assert "casts **Fireball** (level 3) on **Ogre 1**" in text(result)


async def test_an_area_is_placed_from_the_turn_card_in_four_taps(inn):
    spells = await inn.click(inn.player, await on_a_map(inn, "wizard", 5), "Spells")
    aim = await inn.pick(inn.player, spells, "Fireball")
    preview = await inn.click(inn.player, aim, "Place it")
    assert "casts **Fireball**" in text(await inn.click(inn.player, preview, "Confirm"))


async def test_a_gm_makes_an_aura_on_the_spot(inn):
    await on_a_map(inn)
    await inn.slash(
        inn.gm, "gm aura", targets="Ogre", name="Reek", feet=10, damage="3", type="poison"
    )
    before = (await inn.inspect("Mira"))["hp"]
    result = await inn.slash(inn.player, "move", to="G5")
    assert "to F5, and is stopped there" in text(result)
    assert (await inn.inspect("Mira"))["hp"] == before - 3
    assert "Reek" in text(await inn.slash(inn.player, "map"))


async def test_a_nudged_wall_keeps_both_of_its_ends(inn):
    await inn.slash(inn.gm, "atlas blank", columns=16, rows=10)
    await inn.slash(
        inn.player,
        "char quick",
        name="Ada",
        class_="Wizard 9",
        hp=9,
        ac=10,
        scores="10 10 10 10 10 10",
        spells="Wall of Fire",
    )
    preview = await inn.slash(
        inn.player, "cast", spell="Wall of Fire", targets="E2, G4", preview=True
    )
    assert "at F2, H4" in text(await inn.click(inn.player, preview, "➡️"))


async def test_a_previewed_ritual_is_still_a_ritual(inn):
    await inn.slash(
        inn.player,
        "char quick",
        name="Ada",
        class_="Cleric 3",
        hp=9,
        ac=10,
        scores="10 10 10 10 10 10",
        spells="Silence",
        slots="0 1",
    )
    await inn.slash(inn.gm, "atlas blank", columns=16, rows=10)
    preview = await inn.slash(
        inn.player, "cast", spell="Silence", targets="M5", ritual=True, preview=True
    )
    assert "lays Silence at M5" in text(await inn.click(inn.player, preview, "Confirm"))
    assert "lays Silence" in text(
        await inn.slash(inn.player, "cast", spell="Silence", targets="M5")
    )


async def test_a_long_round_is_decided_off_the_event_loop_with_the_same_dice(inn, monkeypatch):
    threads, throw = set(), inn.bot.game.dice
    await inn.slash(inn.gm, "atlas blank", columns=16, rows=10)
    await inn.duel(monster="Goblin Warrior", count=12)
    await inn.slash(inn.gm, "gm heal", targets="Mira", amount="500", temporary=True)

    def slow_at_first(sides):
        until = thread_time() + (0 if threads else QUICK)
        while thread_time() < until:
            pass
        threads.add(get_ident())
        return throw(sides)

    monkeypatch.setattr(inn.bot.game, "dice", slow_at_first)
    await inn.slash(inn.player, "fight next", faces=[19, 1])
    assert len(threads) == 2
    assert (await inn.inspect("Mira"))["temp_hp"] == 500 - 3
