import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from innkeep_rules.systems import attacks, effects, world
from innkeep_rules.systems.world import presence
from tests.rules.world.exploring import World

WEEK = 7 * 24


def test_regeneration_shows_and_writes_nothing(land):
    land.damage("Mira", 40)
    before = land.saved()

    land.ticks(10)

    assert (land.hp("Mira"), land.glance("Mira").me.health.hp) == (20, 20)
    assert land.saved() == before


def test_regeneration_stops_at_a_table(land):
    land.damage("Mira", 40)
    land.ticks(10)
    land.use("Mira", "dodge")

    land.wait(hours=1)

    assert land.hp("Mira") == 20


def test_poison_and_regeneration_run_together(land):
    land.explorer("Odo", hp=25)
    land.effect("Odo", "poison", duration="1h")

    land.ticks(20)
    assert land.hp("Odo") == 15
    land.ticks(1180)
    assert land.hp("Odo") == 1
    land.ticks(10)
    assert land.hp("Odo") == 6


def test_a_poisoned_player_who_leaves_for_a_week_returns_alive_to_one_note(land):
    land.explorer("Odo", hp=10)
    land.effect("Odo", "poison", duration="30d")
    land.effect("Odo", "blinded", duration="2h")

    land.wait(hours=WEEK)

    assert land.look("Odo").me.health.hp == 1
    (note,) = land.all(world.WelcomedBack)
    assert (note.hp_before, note.hp, note.news) == (10, 1, ("Blinded wore off.",))
    land.look("Odo")
    assert land.all(world.WelcomedBack) == []


def test_a_tables_spell_keeps_its_time_and_runs_out_in_the_world(land):
    land.use("Mira", "dodge")
    land.effect("Mira", "blinded", duration="10 minutes")
    land.pass_time("9 minutes")
    land.wait(hours=1)
    land.look("Mira")

    land.wait(59)
    assert "Blinded" in land.effects("Mira")
    land.wait(1)
    assert land.effects("Mira") == []


@settings(max_examples=12, deadline=None)
@given(
    room=st.sampled_from(["fen:pool", "fen:lair", "vale:gate", "vale:green"]),
    hp=st.sampled_from([8, 30, 120]),
    poisoned=st.lists(st.integers(1, 400), min_size=2, max_size=2),
    steps=st.lists(st.integers(1, 40), min_size=2, max_size=15),
    spared=st.booleans(),
)
def test_one_long_advance_equals_many_short_ones(realm_rules, room, hp, poisoned, steps, spared):
    def lived(waits):
        land = World(realm_rules)
        land.gm(world.SetCustoms(idle_after="30s", spare_idle=spared))
        for name, seconds in zip(("Mira", "Odo"), poisoned, strict=True):
            land.explorer(name, hp=hp)
            land.gm(world.Teleport(targets=[name], room=room))
            land.gm(effects.GiveEffect(targets=[name], effect="poison", duration=f"{seconds}s"))
            land.wait(1)
        for seconds in waits:
            land.wait(seconds)
        return land.saved()

    assert lived([sum(steps)]) == lived(steps)


def test_a_server_can_let_poison_defeat_the_absent_but_never_kill_at_a_table(land):
    land.gm(world.SetCustoms(stop_at_1_hp=False))
    land.explorer("Odo", hp=10)
    land.go("Odo", "fen.edge")
    land.use("Mira", "dodge")
    for each in ("Mira", "Odo"):
        land.effect(each, "poison", duration="10m")

    land.wait(hours=1)

    assert (land.hp("Mira"), land.look("Odo").name) == (1, "Green")
    assert land.last(world.WelcomedBack).news == ("You were defeated, and woke in Green.",)


@pytest.mark.parametrize("spared", [True, False])
def test_what_respawns_beside_an_idle_character_attacks_only_if_the_server_says_so(land, spared):
    land.gm(world.SetCustoms(idle_after="30s", spare_idle=spared))
    land.go("Mira", "fen.edge", "fen.pool")
    while not land.all(world.Beaten):
        land.look("Mira")
        land.ticks()

    land.wait(hours=WEEK)

    assert bool(land.all(attacks.AttackRolled)) != spared
    assert [row for row in land.timers() if row.kind == "Pulse"] == []


def test_a_fight_that_nobody_watches_and_nobody_can_win_comes_to_an_end(land, monkeypatch):
    monkeypatch.setattr(presence, "MOST_TICKS_ALONE", 5)
    land.gm(world.SetCustoms(idle_after="30s", spare_idle=False))
    land.explorer("Odo", hp=900, ac=30, scores="3 10 10 10 10 10", gear="")
    land.go("Odo", "fen.edge", "fen.pool")

    land.wait(39)
    assert land.glance("Odo").fighting
    land.wait(hours=WEEK)

    assert land.last(world.Withdrew).how == "retreated"
