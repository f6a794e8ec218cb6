"""A scene's triggers, with no map."""

import pytest

from innkeep_rules.kernel import EVERYONE, Refused, screen
from innkeep_rules.systems import attacks, checks, fights, inbox, rests, traps, undo, vitals
from innkeep_rules.systems.settings import Configure
from tests.table import ELSEWHERE, GM, HERE, Table

RING = {"alert": "Ring"}


def set_trap(table, on, ops=RING, name="Bell", **fields):
    table.play(GM, traps.AddTriggers(traps=[traps.Trap(name=name, on=on, ops=ops, **fields)]))


def alerts(table):
    return [(event.note.about, event.note.text) for event in table.all(inbox.Alerted)]


def seen_by_players(table):
    return [type(event) for event in screen(table.events, EVERYONE)]


def walk_into(table, scene, dice=()):
    table.play("Ada", traps.Interact(thing="air"), dice, scene)


@pytest.fixture
def table():
    table = Table()
    table.character("Ada")
    table.play("Ada", traps.Interact(thing="air"))
    return table


def test_coming_to_a_scene_and_going_from_it_are_entering_and_leaving_the_room(table):
    set_trap(table, "enter", {"alert": "In"})
    set_trap(table, "leave", {"alert": "Out"})

    walk_into(table, ELSEWHERE)
    assert alerts(table) == [("Ada", "Out")]
    assert table.last(inbox.Alerted).scene == HERE
    walk_into(table, HERE)
    assert alerts(table) == [("Ada", "In")]
    table.monster("ogre")
    assert not alerts(table)


def test_damage_of_a_type_and_death_set_off_those_that_affect_the_creature(table):
    ogre = table.monster("ogre")
    set_trap(table, "damaged", {"alert": "Smoke"}, when="fire and damage > 2")
    set_trap(table, "death", {"alert": "Thud"}, affects="enemies")

    table.damage("Ada", 3, "cold")
    assert not alerts(table)
    table.damage("Ada", 100, "fire")
    assert alerts(table) == [("Ada", "Smoke")]
    table.damage(ogre, 100)
    assert alerts(table) == [(ogre, "Thud")]


def test_a_rest_sets_one_off_and_spending_a_hit_die_afterwards_does_not(table):
    table.damage("Ada", 15)
    set_trap(table, "rest")

    table.rest("Ada", "short", hit_dice=0)
    assert alerts(table) == [("Ada", "Ring")]
    table.play("Ada", rests.SpendHitDie(), [1])
    assert not alerts(table)


def test_a_cooldown_of_three_fires_on_every_third_turn(table):
    ogre = table.monster("ogre")
    set_trap(table, "turn_start", cooldown=3)
    set_trap(table, "turn_end", {"alert": "Once"}, once=True)
    table.fight("Ada")
    rung = [alerts(table)]

    for _ in range(3):
        table.next_turn()
        rung.append(alerts(table))

    assert rung == [[("Ada", "Ring")], [("Ada", "Once")], [], [(ogre, "Ring")]]


@pytest.mark.parametrize(
    ("outcome", "ops", "die"),
    [
        ("fail", RING, 1),
        ("success", RING, 20),
        ("success", {"heal": 1}, 1),
    ],
)
def test_a_secret_check_with_no_visible_outcome_shows_nothing(table, outcome, ops, die):
    set_trap(table, "interaction", {"check": "perception", "dc": 13, outcome: ops})

    table.play("Ada", traps.Interact(), [die])

    assert seen_by_players(table) == [traps.Interacted]


def test_passing_the_check_finds_the_trap_but_not_its_dc_and_spends_nothing(table):
    set_trap(
        table, "interaction", {"check": "perception", "dc": 13, "fail": {"damage": 4}}, once=True
    )

    table.play("Ada", traps.Interact(thing="the bell"), [20])
    assert table.last(traps.TrapNoticed).name == "Bell"
    assert table.last(checks.TestRolled).dc is None

    table.play("Ada", traps.Interact(thing="bell"), [1])
    assert table.hp("Ada") == 16


def test_a_trap_attacks_with_its_own_bonus_and_none_of_its_victims(table):
    table.effect("Ada", "Poisoned")
    set_trap(table, "interaction", {"attack": "melee", "bonus": 8, "hit": {"damage": 3}})

    table.play("Ada", traps.Interact(), [10])

    attack = table.last(attacks.AttackRolled)
    assert (attack.attacker.name, attack.roll.total, table.hp("Ada")) == ("Bell", 18, 17)


def test_spawned_monsters_are_the_gms_and_join_a_fight_that_is_opened_if_need_be(table):
    set_trap(table, "interaction", {"spawn": "skeleton", "count": 2})

    table.play("Ada", traps.Interact(), [5, 5])
    table.play("Ada", traps.Interact(), [5, 5])

    assert [joined.creature.name for joined in table.all(fights.FighterJoined)] == [
        "Skeleton 3",
        "Skeleton 4",
    ]
    assert table["Skeleton 1"].creature.owner is None
    assert table.record(fights.Fight, HERE).run_by == "gm"


def test_a_corpse_left_from_the_last_fight_can_call_up_the_next(table):
    ogre = table.monster("ogre")
    table.play(GM, fights.EndFight())
    set_trap(table, "death", [{"spawn": "zombie"}, RING], next={"ops": {"damage": 1}})

    table.damage(ogre, 100, dice=[5])

    assert table.last(fights.FighterJoined).creature.name == "Zombie 1"
    assert [text for _, text in alerts(table)] == ["Ring"]


@pytest.mark.parametrize(("removed", "rung"), [(False, [("Wren", "Ring")]), (True, [])])
def test_a_chain_waits_for_a_reaction_and_ends_if_its_trigger_is_removed(table, removed, rung):
    table.pregen("Wren", "wizard")
    dart = {"attack": "ranged", "bonus": 0, "hit": {"damage": 3}}
    set_trap(table, "interaction", dart, next={"ops": RING})
    table.play("Wren", traps.Interact(), [table.ac("Wren")])
    if removed:
        table.play(GM, traps.RemoveTrigger(name="Bell"))

    table.answer("Wren", "shield")

    assert alerts(table) == rung
    assert not table.all(vitals.Damaged)


def test_fifty_triggers_that_all_set_each_other_off_are_stopped_and_the_action_stands(table):
    table.character("Bo", hp=900)
    for _ in range(traps.MOST_TRAPS):
        set_trap(table, ["damaged", "chain"], {"damage": 1})

    table.damage("Bo", 1)

    assert table.hp("Bo") < 900
    assert "stopped there" in alerts(table)[0][1]
    with pytest.raises(Refused, match="at most 50"):
        set_trap(table, "rest")


def test_a_dry_run_changes_nothing_even_of_a_spent_trigger(table):
    set_trap(table, "interaction", [{"damage": 4}, {"spawn": "skeleton"}, RING], once=True)
    table.play("Ada", traps.Interact(), [5])
    before = table.saved()

    (tried,) = table.play(GM, traps.TryTrigger(name="bell", target="Ada"), [5])

    assert [event.amount for event in tried.events if isinstance(event, vitals.Damaged)] == [4]
    assert table.saved() == before


def test_undo_outlives_reading_the_inbox_and_alerts_at_another_table(table):
    set_trap(table, "damaged", cooldown=3)
    table.scene = ELSEWHERE
    set_trap(table, "damaged")
    table.character("Bo")
    table.scene = HERE
    table.damage("Ada", 1)
    table.play(GM, vitals.GiveDamage(targets=["Bo"], amount="1"), scene=ELSEWHERE)
    table.play(GM, inbox.ReadInbox())
    set_trap(table, "rest")

    table.play(GM, undo.Undo())
    table.damage("Ada", 2)

    (shown,) = table.play(GM, inbox.ReadInbox())
    assert [note.entry > shown.seen for note in shown.notes] == [True]
    assert shown.news_elsewhere


@pytest.mark.parametrize(
    ("ops", "fault"),
    [
        ({"save": "dex", "fail": {"damage": 1}}, "needs one"),
        ({"attack": "ranged"}, "needs a bonus"),
        ({"apply": {"triggers": {"on": "tick", "ops": {"damage": 1}}}}, "needs a duration"),
        ({"spawn": "skelton"}, "did you mean skeleton"),
        ({"reveal": "the hall"}, "reveal: “the hall” is not squares"),
    ],
)
def test_a_trigger_that_could_not_work_is_refused_when_it_is_added(table, ops, fault):
    with pytest.raises(Refused, match=fault):
        set_trap(table, "rest", ops)


def test_no_trigger_fires_while_its_module_is_off(table):
    set_trap(table, "leave")
    table.play(GM, Configure(modules=[]))

    walk_into(table, ELSEWHERE)

    assert alerts(table) == []
