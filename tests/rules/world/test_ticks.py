import json

import pytest

from innkeep_content import over_built_in
from innkeep_rules.kernel import Refused, Rules
from innkeep_rules.registry import REGISTRY
from innkeep_rules.systems import attacks, inventory, powers, vitals, world
from tests import realm
from tests.rules.world.exploring import World


@pytest.fixture
def pool(land):
    """Mira has just walked in on the Leech."""
    land.go("Mira", "fen.edge", "fen.pool")
    return land


def attackers(land):
    return [each.attacker.name for each in land.all(attacks.AttackRolled)]


def test_a_round_waits_for_the_tick_and_the_player_acts_before_the_npc(pool):
    pool.assault("Mira", "Leech")
    assert attackers(pool) == []

    pool.ticks()

    assert attackers(pool) == ["Mira", "Leech"]


def test_a_queued_move_can_be_changed_and_lasts_one_tick(pool):
    pool.ticks()
    pool.tap("Mira", world.Queue(action="flee"))
    pool.tap("Mira", world.Queue(action="defend"))

    pool.ticks()
    assert attackers(pool) == ["Leech"]
    assert pool.last(attacks.AttackRolled).roll.mode == "disadvantage"

    pool.ticks()
    assert attackers(pool) == ["Mira", "Leech"]


def test_fleeing_costs_a_round_and_goes_back_the_way_that_one_came(pool):
    pool.ticks()
    with pytest.raises(Refused, match="Flee"):
        pool.go("Mira", "fen.isle")
    with pytest.raises(Refused, match="/explore"):
        pool.use("Mira", "dodge")
    pool.tap("Mira", world.Queue(action="flee"))

    pool.ticks()

    assert attackers(pool) == ["Leech"]
    assert pool.glance("Mira").name == "Fen Edge"
    assert pool.timers() == []


def test_a_turn_is_a_tables_with_its_extra_attack_bonus_action_and_slots(land):
    land.explorer("Ada", features="Extra Attack, Second Wind", spells="Magic Missile", slots="1")
    land.go("Ada", "fen.edge", "fen.pool")
    land.tap("Ada", world.Queue(action="power", power="magic-missile"))
    land.ticks()
    assert land.last(powers.PowerUsed).actor.name == "Leech"
    assert (attackers(land), land.left("Ada", "slot-1")) == (["Leech"], 0)

    land.tap("Ada", world.Queue(action="power", power="second-wind"))
    land.ticks()
    assert land.all(vitals.Healed)
    assert attackers(land) == ["Ada", "Ada", "Leech"]

    land.tap("Ada", world.Queue(action="power", power="magic-missile"))
    land.ticks()
    assert "no level 1 slot" in land.last(world.Balked).why
    assert "Ada" in attackers(land)


def test_out_of_a_fight_what_harms_nobody_is_done_at_once(land):
    land.tap("Mira", world.Handle(deed=inventory.Take(item="Salve")))
    land.damage("Mira", 10)

    land.tap("Mira", world.Queue(action="power", power="vale.salve"))

    assert (land.hp("Mira"), "Salve" in land.bag("Mira")) == (45, False)


def test_a_cooldown_runs_in_real_time_through_a_world_fight(pool):
    pool.effect("Mira", "hearth charm")
    pool.ticks()
    pool.tap("Mira", world.Queue(action="power", power="warm-hands"))
    pool.ticks()

    pool.ticks(2)

    assert [each.ready_in for each in pool["Mira"].pools if each.ready_in] == [54]


def test_victors_share_the_spoils_up_to_the_daily_cap(pool):
    pool.gm(world.SetCustoms(daily_xp=7))
    pool.explorer("Odo")
    pool.go("Odo", "fen.edge", "fen.pool")

    pool.until(world.Beaten)
    assert [(e.xp, e.copper, e.capped) for e in pool.all(world.Earned)] == [(5, 50, False)] * 2
    pool.until(world.Beaten)
    assert [(e.xp, e.capped) for e in pool.all(world.Earned)] == [(2, True)] * 2


def test_a_respawn_comes_on_time_and_engages_in_the_same_tick(pool):
    pool.until(world.Beaten)
    pool.ticks(19)
    assert pool.events == []

    pool.ticks()

    assert isinstance(pool.events[0], world.Appeared)
    assert attackers(pool) == ["Mira", "Leech"]


def test_status_effects_come_after_the_round(pool):
    pool.effect("Mira", "poison", duration="30s")

    pool.ticks()

    assert pool.events[-1].parts[0].type == "poison"
    assert attackers(pool) == ["Mira", "Leech"]


def test_a_plain_round_is_shown_and_not_journalled(pool):
    pool.ticks(2)

    entry = json.loads(pool.disk[f"j{pool.state.sequence}"]["Entry"].body)
    assert attackers(pool)
    assert (entry.get("events", []), entry.get("before", [])) == ([], [])


def test_no_round_in_an_aura_is_journalled_either(pool):
    pool.explorer("Odo", classes="Cleric 5", spells="Spirit Guardians")
    pool.use("Odo", "spirit-guardians")
    pool.look("Odo")
    pool.go("Odo", "fen.edge", "fen.pool")
    pool.until(world.Beaten)
    pool.ticks(20)

    entries = (rows["Entry"].body for rows in pool.disk.values() if "Entry" in rows)
    assert attackers(pool)
    assert not [entry for entry in entries if "AttackRolled" in entry]


def test_an_abandoned_fight_becomes_a_retreat_and_nothing_attacks_the_idle(land):
    land.gm(world.SetCustoms(idle_after="30s"))
    land.go("Mira", "fen.edge", "fen.pool")
    land.effect("Mira", "paralyzed", duration="1h")
    land.effect("Mira", "Tough", modifiers="hp +500")

    land.wait(hours=2)

    assert len(attackers(land)) == 9
    assert land.last(world.Withdrew).how == "retreated"
    assert land.timers() == []


def test_defeat_wakes_one_at_home_with_world_effects_gone_and_a_curse_kept(land):
    land.go("Mira", "fen.edge")
    land.effect("Mira", "poison", duration="1h")
    land.effect("Mira", "Ill Luck", modifiers="attack -1")
    land.effect("Mira", "prone")
    land.damage("Mira", 999)

    land.ticks()

    assert land.glance("Mira").name == "Green"
    assert (land.hp("Mira"), land.effects("Mira")) == (50, ["Ill Luck"])


def test_an_assault_sets_the_guards_on_one_and_raises_prices_until_it_is_paid_for(land):
    land.gm(inventory.GiveItem(targets=["Mira"], item="20 gp"))
    land.assault("Mira", "Miller")
    land.until(world.Beaten)
    assert land.last(world.ReputeChanged).marks == 3
    land.go("Mira", "vale.gate")
    assert land.npcs("Mira")["Warden"].mood == "hostile"

    land.tap("Mira", world.MakeAmends())
    land.ticks()

    assert (attackers(land), land.bag("Mira")["cp"]) == ([], 500)


def test_marks_fade_and_a_beating_by_the_guards_settles_them(land):
    land.assault("Mira", "Miller")
    land.until(world.Beaten)
    land.wait(hours=2)
    assert land.look("Mira").npcs[0].mood == "wary"
    assert land.last(world.ChoicesShown).fine == 500
    land.go("Mira", "vale.gate")

    assert land.until(world.Withdrew).how == "defeated"
    assert land.look("Mira").npcs[0].mood == ""


def test_an_assault_that_is_thought_better_of_before_the_tick_is_none(land):
    land.assault("Mira", "Miller")
    land.tap("Mira", world.Queue(action="defend"))

    land.ticks()

    assert land.events == []


def test_a_summon_fights_beside_its_summoner_and_follows_them(land):
    land.explorer("Ada", spells="Find Steed", slots="0/1")
    land.tap("Ada", world.Queue(action="power", power="find-steed", choice="fey"))
    land.go("Ada", "fen.edge", "fen.pool")

    land.ticks()

    assert any("Steed" in name for name in attackers(land))
    land.until(world.Beaten)
    assert len(land.go("Ada", "fen.isle").others) == 1


def test_one_who_flees_into_another_fight_does_not_cost_it_a_round(land):
    land.explorer("Odo")
    land.assault("Odo", "Miller")
    land.go("Mira", "fen.edge")
    land.gm(world.SpawnNpcs(npc="Leech", room="Fen Edge"))
    land.tap("Mira", world.Queue(action="flee"))

    land.ticks()

    assert land.last(world.Withdrew).to == "Green"
    assert "Odo" in attackers(land)


def test_one_whom_defeat_cannot_raise_leaves_the_world_and_its_timers_stop(land):
    land.effect("Mira", "exhaustion", level=6)

    land.wait(hours=1)

    assert len(land.all(world.Withdrew)) == 1
    assert land.timers() == []


def test_content_that_the_rules_refuse_breaks_up_its_fight_and_stops_nothing_else(tmp_path):
    endless = """
        [monsters.wisp]
        hp = 500
        powers.sting.ops = [{ damage = "9" }, { apply = "itch" }]
        [effects.itch]
        triggers = { on = "tick", ops = { damage = "1d4" } }
    """
    files = {"bog/rooms/mire.toml": "start = true", "wisp.toml": endless}
    land = World(Rules(REGISTRY, over_built_in([realm.write(tmp_path, files)]).catalogue))
    land.explorer("Mira", hp=900)
    land.gm(world.SpawnNpcs(npc="Wisp", room="Mire"))

    land.wait(hours=1)

    assert "needs a duration" in land.last(powers.Narrated).text
    assert land.timers() == []


def test_what_a_monster_of_the_world_drains_comes_back_with_defeat(land):
    land.explorer("Odo", hp=12, ac=1, gear="")
    land.go("Odo", "fen.edge")
    land.gm(world.SpawnNpcs(npc="Wraith", room="Fen Edge"))

    land.until(world.Withdrew)

    assert (land.hp("Odo"), land.effects("Odo")) == (12, [])
