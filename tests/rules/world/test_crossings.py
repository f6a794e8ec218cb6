"""Between a table and the world, and between servers."""

import json

import pytest

from innkeep_content import over_built_in
from innkeep_rules.kernel import Refused, Rules
from innkeep_rules.registry import REGISTRY
from innkeep_rules.systems import advancement, fights, guilds, inventory, undo, world
from tests import realm
from tests.rules.world.exploring import World

SMITHY = {
    "town/rooms/smithy.toml": 'start = true\nnpcs = ["smith", "mite"]',
    "town/npcs/mite.toml": "combat = { hp = 1, attack = 0, xp = 40 }",
    "town/npcs/smith.toml": """
        [errand]
        ask = "Bells."
        bring = { "item:bell" = 1 }
        reward = { gold = 60 }
        repeats = true
    """,
    "races/quick.toml": "needs_leave = false\nmisc.xp_rate = 2",
}


@pytest.fixture(scope="module")
def town_rules(tmp_path_factory):
    folder = realm.write(tmp_path_factory.mktemp("town"), SMITHY)
    return Rules(REGISTRY, over_built_in([folder]).catalogue)


def exported(land, name):
    file = land.tap(name, advancement.Export())[0].file
    return json.loads(file.model_dump_json())


def test_a_tables_effect_goes_back_to_story_time_with_what_is_left(land):
    land.use("Mira", "dodge")
    land.effect("Mira", "blinded", duration="10 minutes")
    land.look("Mira")
    land.wait(60)
    land.use("Mira", "dodge")

    land.wait(hours=24)
    land.pass_time("8 minutes")
    assert "Blinded" in land.effects("Mira")
    land.pass_time("1 minute")
    assert "Blinded" not in land.effects("Mira")


def test_undo_does_not_put_an_explorer_back_in_a_tables_fight(land):
    land.monster("wolf")
    land.fight("Mira")
    land.gm(fights.EndFight())
    land.look("Mira")

    with pytest.raises(Refused, match="Mira has left"):
        land.gm(undo.Undo())


def test_guilds_travel_in_an_exported_file(land):
    for guild in ("Ringers", "Hammermen"):
        land.tap("Mira", guilds.ChangeGuild(how="join", guild=guild))
    file = exported(land, "Mira")
    papers = file["keepsakes"]["guilds"]
    papers |= {"earning": "hammermen", "xp": {"hammermen": 160}}
    papers["joined"].append("no-such-guild")

    land.tap("Mira", advancement.Import(text=json.dumps(file), name="Twin"))

    lines = land.tap("Mira", guilds.ShowGuilds(actor="Twin"))[0].lines
    held = [(each.id, each.progress.level, each.earning) for each in lines if each.progress]
    assert held == [("ringers", 1, False), ("hammermen", 3, True)]
    papers["xp"] = {"ringers": -1}
    with pytest.raises(Refused, match="not a file from /char export"):
        land.tap("Mira", advancement.Import(text=json.dumps(file), name="Third"))


def test_a_races_xp_rate_does_not_carry_it_past_the_cap(town_rules):
    land = World(town_rules)
    land.explorer("Mira")
    file = exported(land, "Mira")
    file["career"]["species"] = "quick"
    land.tap("Mira", advancement.Import(text=json.dumps(file), name="Hare"))
    land.gm(world.SetCustoms(daily_xp=50))
    land.look("Mira")

    land.assault("Mira", "Mite")

    assert land.until(guilds.GuildXpGained).amount == 50


def test_an_errand_that_the_cap_would_cut_short_keeps_until_tomorrow(town_rules):
    land = World(town_rules)
    land.explorer("Mira")
    land.gm(inventory.GiveItem(targets=["Mira"], item="Bell", count=2))
    for _ in range(3):
        land.talk("Mira", "Smith")

    with pytest.raises(Refused, match="tomorrow"):
        land.talk("Mira", "Smith")
    land.wait(hours=24)
    land.talk("Mira", "Smith")

    assert land.bag("Mira")["cp"] == 12_000
