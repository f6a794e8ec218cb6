"""Races and guilds at a table, through the real cogs."""

import pytest

from innkeep_rules.kernel import timers
from tests.bot.reading import labels, text
from tests.bot.test_packs import upload
from tests.bot.test_world import SAMPLE, ticks, until, walk
from tests.content.test_pack_files import zipped

PACK = {
    "races/wyrm.toml": """
        name = "Wyrm"
        traits = ["long memory"]
        stats = { strength = 4, constitution = 4, stealth = -3, luck = 2, mana = 10 }
        body = { size = "large", weight = 900, slots = ["main_hand", "tail"] }
        natural = { armor = 3, attacks.spit = { damage = 9, type = "acid", cooldown_ticks = 4 } }
        resistances = { acid = 0, cold = 1.5 }
        regen.mana = 2
        misc.xp_rate = 0.5
        guild_compatibility.restricted = ["guild:burglars"]
    """,
    "races/vermin.toml": "hidden = true",
    "classes/pest.toml": "hidden = true",
    "classes/chandler.toml": 'guild = "guild:wick_trimmers"',
    "guilds/wick_trimmers.toml": """
        base_mana = 30
        spells = ["spell:snuff", "spell:flare_up"]
        growth = { hp_per_level = 3, mana_per_level = 5, defense_per_level = 0.5 }
    """,
    "guilds/burglars.toml": 'resource = "endurance"\nspells = "snuff"\nmin_player_level = 2',
    "spells/snuff.toml": 'spell_type = "heal"\nheal = 3\ncost_mana = 20\ncooldown_ticks = 2',
    "spells/flare_up.toml": 'spell_type = "offensive"\ndamage = 9\nmin_guild_level = 2',
    "den/objects/bangle.toml": 'kind = "armor"\nslot = "tail"\narmor = 1',
}
POWERS = "Guild growth and spells count at tables"


async def furnished(inn):
    await upload(inn, zipped(PACK), "den.zip")


async def wyrm(inn, calling="Chandler", race="Wyrm"):
    card = await inn.slash(inn.player, "char create", name="Ash")
    for answer in (calling, "Soldier", race):
        card = await inn.pick(inn.player, card, answer)
    card = await inn.click(inn.player, card, "Choose the rest for me")
    return await inn.click(inn.player, card, "Finish")


async def allow(inn, *customs):
    await inn.pick(inn.gm, await inn.slash(inn.gm, "guild"), *customs)


async def mana(inn):
    pools = (await inn.inspect("Ash"))["sheet"]["pools"]
    return next((pool["left"] for pool in pools if pool["id"] == "mana"), None)


def offered(card):
    menus = (c for row in card.components for c in row["components"] if "options" in c)
    return [option["label"] for menu in menus for option in menu["options"]]


async def test_what_is_hidden_is_not_offered(inn):
    await furnished(inn)
    card = await inn.slash(inn.player, "char create", name="Ash")
    assert {"Chandler", "Pest"}.intersection(offered(card)) == {"Chandler"}
    for answer in ("Fighter", "Soldier"):
        card = await inn.pick(inn.player, card, answer)
    assert {"Wyrm", "Vermin"}.intersection(offered(card)) == {"Wyrm"}

    await inn.slash(inn.player, "char pregen", class_="pest", name="Bo")
    assert "no character yet" in text(await inn.slash(inn.player, "sheet"))


async def test_a_race_shapes_the_sheet_and_the_damage_taken(inn):
    await furnished(inn)
    await wyrm(inn)

    sheet = text(await inn.slash(inn.player, "sheet"))
    for line in ("STR 21", "HP 11/11", "Wyrm +3", "Stealth −3", "Luck +2", "Long memory", "Spit"):
        assert line in sheet
    await inn.slash(inn.gm, "gm damage", targets="Ash", amount="9", type="acid")
    await inn.slash(inn.gm, "gm damage", targets="Ash", amount="4", type="cold")
    assert (await inn.inspect("Ash"))["hp"] == 5


async def test_a_body_decides_what_goes_on(inn):
    await furnished(inn)
    await wyrm(inn)
    await inn.slash(inn.other, "char pregen", class_="fighter", name="Mira")
    for item in ("Bangle", "Longsword", "Maul"):
        await inn.slash(inn.gm, "gm give", targets="Ash, Mira", item=item)
    before = (await inn.inspect("Ash"))["ac"]

    await inn.slash(inn.player, "bag equip", item="Bangle")

    assert (await inn.inspect("Ash"))["ac"] == before + 1
    assert "equips" in text(await inn.slash(inn.player, "bag equip", item="Longsword"))
    assert "too few hands" in text(await inn.slash(inn.player, "use", power="Maul", targets="Mira"))
    refusal = text(await inn.slash(inn.other, "bag equip", item="Bangle"))
    assert "Bangle goes in the tail slot, and Mira's body has none." in refusal


async def test_a_packs_species_sits_at_a_table_by_leave(inn):
    await furnished(inn)
    assert "needs a GM's leave" in text(await wyrm(inn))
    await inn.slash(inn.gm, "fight start")
    assert "needs a GM's leave" in text(await inn.slash(inn.player, "fight join"))
    card = await inn.slash(inn.gm, "guild", actor="Ash")
    assert not labels(await inn.slash(inn.player, "guild"))

    card = await inn.click(inn.gm, card, "Give leave to sit at tables")
    await inn.click(inn.gm, card, "Take back leave to sit at tables")
    await inn.slash(inn.gm, "gm give", targets="Ash", item="Bangle")
    assert "needs a GM's leave" in text(await inn.slash(inn.player, "fight join"))

    await allow(inn, "A pack's species sit at tables without leave")
    assert "leave" not in text(await inn.slash(inn.player, "fight join"))


async def test_a_guild_is_joined_chosen_and_left_by_taps_within_its_limits(inn):
    await furnished(inn)
    await inn.slash(inn.player, "char pregen", class_="fighter", name="Mira")
    card = await inn.pick(inn.player, await inn.slash(inn.player, "guild"), "Burglars")
    assert "takes characters of level 2 and up, and Mira is 1" in text(card)
    assert labels(card) == ["All guilds"]
    card = await inn.pick(
        inn.player, await inn.click(inn.player, card, "All guilds"), "Wick Trimmers"
    )
    assert "level 1, 0 of 50 XP · earning" in text(await inn.click(inn.player, card, "Join"))

    await inn.slash(inn.player, "char levelup", choose_for_me=True)
    card = await inn.click(inn.player, await inn.slash(inn.player, "guild", guild="burg"), "Join")
    card = await inn.click(inn.player, card, "Earn XP here")
    assert labels(card) == ["Leave", "All guilds"]
    await inn.click(inn.player, card, "Leave")

    assert "**Wick Trimmers**: level 1, 0 of 50 XP · earning" in text(
        await inn.slash(inn.player, "guild")
    )


async def test_a_class_enrols_and_a_race_is_barred(inn):
    await furnished(inn)
    assert "joins **Wick Trimmers**" in text(await wyrm(inn))
    assert "Burglars is closed to Ash's race, Wyrm." in text(await inn.slash(inn.player, "guild"))


async def test_guild_powers_reach_a_table_only_if_allowed_and_refill_outside_fights(inn):
    await furnished(inn)
    await wyrm(inn)
    await inn.slash(inn.gm, "gm give", targets="Ash", item="Bangle")
    assert await mana(inn) is None

    await allow(inn, POWERS)
    assert await inn.suggestions(inn.player, "cast", "spell", "") == ["Snuff"]
    await inn.slash(inn.player, "cast", spell="Snuff", targets="Ash")
    assert await mana(inn) == 20
    again = await inn.slash(inn.player, "cast", spell="Snuff", targets="Ash")
    assert "ready again in 6 s" in text(again)

    await inn.pass_time(15)
    assert await mana(inn) == 30
    await inn.slash(inn.gm, "fight start")
    await inn.slash(inn.gm, "fight join", actor="Ash")
    await inn.pass_time(600)
    await inn.slash(inn.gm, "fight end")
    assert await mana(inn) == 30
    await inn.pass_time(15)
    assert await mana(inn) == 40


async def test_removing_a_guilds_pack_takes_nothing_from_its_members(inn):
    await furnished(inn)
    await wyrm(inn)
    await inn.slash(inn.gm, "gm give", targets="Ash", item="Bangle")
    await allow(inn, POWERS)
    before = await inn.inspect("Ash")

    await inn.slash(inn.gm, "content remove", pack="den")
    await inn.restart()

    assert await inn.inspect("Ash") == before
    assert "Wick Trimmers" in text(await inn.slash(inn.player, "guild"))
    assert "Wick Trimmers" not in text(await inn.slash(inn.other, "guild"))


async def test_a_pack_that_replaces_a_species_unseats_no_old_or_ready_made_character(inn):
    await inn.slash(inn.player, "char pregen", class_="monk", name="Old", level=2)
    assert "Human" in text(await inn.slash(inn.player, "guild"))
    await upload(inn, zipped({"races/human.toml": 'name = "Dalesfolk"'}), "dale.zip")
    await inn.slash(inn.other, "char pregen", class_="monk", name="New", level=2)
    await inn.slash(inn.gm, "fight start")

    for member in (inn.player, inn.other):
        assert "Initiative" in text(await inn.slash(member, "fight join"))


@pytest.mark.skipif(not SAMPLE.exists(), reason="../shared is absent")
async def test_the_samples_dragon_wears_its_ring_and_sings_with_its_guild(inn, monkeypatch):
    monkeypatch.setattr(timers, "_keyed_dice", lambda _key: lambda sides: min(2, sides))
    files = {p.relative_to(SAMPLE).as_posix(): p.read_bytes() for p in SAMPLE.rglob("*.toml")}
    await upload(inn, zipped(files), "world.zip")
    assert "joins **Tide Choir**" in text(await wyrm(inn, "Tidecaller", "Dragon"))
    card = await inn.slash(inn.player, "explore")
    await inn.pick(inn.player, card, "Take Tail Ring")
    assert "equips" in text(await inn.slash(inn.player, "bag equip", item="Tail Ring"))

    await walk(inn, inn.player, card, "East")
    await ticks(inn)
    await inn.pick(inn.player, card, "Brine Lash")
    await ticks(inn)

    assert "**Marsh Eel**: Poison for 12 s" in text(card)
    assert "Mana 22/30" in text(card)
    await until(inn, card, "gains 7 XP in Tide Choir")
