"""Races and guilds in the world."""

import pytest

from innkeep_content import over_built_in
from innkeep_rules.kernel import Refused, Rules
from innkeep_rules.registry import REGISTRY
from innkeep_rules.systems import advancement, guilds, powers, scenes, world
from tests.rules.world.exploring import World
from tests.table import GM

YARD = {
    "yard/rooms/gate.toml": 'start = true\nnpcs = ["porter", "hob", "ox"]\nexits.in = "pen"',
    "yard/rooms/pen.toml": 'npcs = "hen"\nexits.out = "gate"',
    "yard/npcs/hen.toml": "hostile = true\ncombat = { hp = 1, attack = 0, defense = 0, xp = 120 }",
    "yard/npcs/porter.toml": 'name = "Porter"',
    "yard/npcs/hob.toml": 'race = "race:hob"',
    "yard/npcs/ox.toml": 'race = "race:animal"',
    "races/hob.toml": 'default_class = "class:bard"\nnatural.armor = 5\nmisc.xp_rate = 0.5',
    "guilds/carters.toml": """
        max_level = 3
        resource = "endurance"
        spells = ["bread_and_dripping", "crack_the_mould"]
        growth = { hp_per_level = 4, endurance_per_level = 5, defense_per_level = 0.5 }
    """,
}


@pytest.fixture(scope="module")
def rules(tmp_path_factory):
    folder = tmp_path_factory.mktemp("yard")
    for name, written in YARD.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(written, encoding="utf-8")
    return Rules(REGISTRY, over_built_in([folder]).catalogue)


@pytest.fixture
def yard(rules):
    yard = World(rules)
    yard.explorer("Mira")
    return yard


def change(yard, how, guild):
    yard.tap("Mira", guilds.ChangeGuild(how=how, guild=guild))
    return yard.last(guilds.GuildShown).line.progress


def beat_the_hen(yard, who="Mira", news=guilds.GuildXpGained):
    yard.wait(400)
    yard.look(who)
    yard.go(who, "yard.pen")
    gained = yard.until(news)
    yard.go(who, "yard.gate")
    return gained


def test_xp_raises_the_chosen_guild_to_its_highest_level_and_leaves_the_class_alone(yard):
    change(yard, "join", "ringers")
    change(yard, "join", "carters")
    change(yard, "choose", "carters")
    assert beat_the_hen(yard).progress.level == 2

    gained = beat_the_hen(yard)

    assert (gained.amount, gained.progress.next_at) == (30, None)
    assert gained.learned == ("Crack the Mould",)
    assert (yard["Mira"].health.max, yard.ac("Mira")) == (58, 11)
    assert [(each.name, each.max) for each in yard.look("Mira").gauges] == [
        ("Mana", 24),
        ("Endurance", 30),
    ]
    assert [name for _, name in yard["Mira"].spells].count("Bread and Dripping") == 1
    assert yard.record(advancement.Experience, yard["Mira"].creature.id).xp == 0
    assert change(yard, "choose", "ringers").xp == 0


def test_xp_waits_for_a_first_guild_and_outlasts_leaving_it(yard):
    assert beat_the_hen(yard).progress is None
    assert change(yard, "join", "carters").xp == 120

    change(yard, "leave", "carters")

    assert (yard["Mira"].health.max, yard["Mira"].spells) == (50, ())
    assert change(yard, "join", "carters").xp == 120


def test_a_server_can_send_world_xp_to_the_class(yard):
    change(yard, "join", "carters")
    yard.gm(guilds.SetAllowances(allowed=["class-xp"]))

    assert beat_the_hen(yard, news=advancement.Awarded).shares[0].standing.xp == 120


def test_a_race_sets_the_rate_of_xp(yard):
    yard.tap("Mira", advancement.BeginCharacter(name="Lob"))
    for answer in ("fighter", "soldier", "hob"):
        cue = yard.last(advancement.DraftShown).cue
        yard.tap("Mira", advancement.Choose(cue=cue, ids=[answer]))
    yard.tap("Mira", advancement.Steer(cue=yard.last(advancement.DraftShown).cue, to="end"))
    yard.tap("Mira", advancement.Finish(cue=yard.last(advancement.DraftShown).cue))
    yard.players["Lob"] = yard.players["Mira"]

    assert beat_the_hen(yard, "Lob").amount == 60


def test_growth_and_spells_stay_behind_when_a_character_sits_at_a_table(yard):
    change(yard, "join", "carters")
    beat_the_hen(yard)

    yard.use("Mira", "dodge")

    assert (yard.hp("Mira"), yard["Mira"].health.max) == (50, 50)
    with pytest.raises(Refused, match="Bread"):
        yard.play("Mira", powers.Act(kind="spell", power="Bread and Dripping"))


def test_endurance_comes_back_with_nothing_written(yard):
    change(yard, "join", "carters")
    yard.tap("Mira", world.Queue(action="power", power="bread-and-dripping"))
    assert yard.left("Mira", "endurance") == 12
    saved = yard.saved()

    yard.wait(24)

    assert (yard.left("Mira", "endurance"), yard.saved()) == (16, saved)


def test_an_npc_is_pinned_or_drawn_from_what_is_not_hidden_and_keeps_its_numbers(yard):
    npcs = yard.npcs("Mira")
    assert (npcs["Hob"].kind, npcs["Ox"].kind) == ("Hob Bard", "Animal")
    drawn = set()

    for face in range(1, 13):
        yard.play(GM, world.ResetRoom(room="yard:gate"), lambda sides, n=face: min(n, sides))
        drawn.add(yard.npcs("Mira")["Porter"].kind.split()[0])

    races = yard.rules.catalogue[advancement.SPECIES].values()
    assert drawn == {race.name for race in races if not race.hidden}
    yard.scene = scenes.room_key("yard.gate")
    assert {(yard[n].health.max, yard.ac(n)) for n in ("Hob", "Porter")} == {(20, 12)}
