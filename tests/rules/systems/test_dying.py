"""Dropping to 0 Hit Points (SRD p17-18)."""

import pytest

from innkeep_rules.kernel import Refused
from innkeep_rules.systems.inventory import GiveItem
from innkeep_rules.systems.powers import Act
from innkeep_rules.systems.vitals import Died, Stabilised
from tests.table import GM


@pytest.fixture
def ada(table):
    table.damage(table.character("Ada", hp=30, ac=14, scores="10 10 20 10 10 10"), 30)
    return "Ada"


def test_case_9_a_sixth_level_of_exhaustion_kills_and_revivify_takes_one_away(table):
    bo = table.character("Bo", gear="Ring of Protection")
    cy = table.character("Cy", "Cleric 5", spells="Revivify")
    table.play(GM, GiveItem(targets=[cy], item="gp", count=300))
    table.attune(bo, "Ring")
    table.effect(bo, "Exhaustion", level=5)
    table.effect(bo, "Exhaustion")
    assert table[bo].health.word == "dead"
    table.use(cy, "revivify", bo)
    assert (table.hp(bo), table.speed(bo), table.ac(bo)) == (1, 5, 10)


def test_case_18_temporary_hit_points_do_not_wake_the_dying(table, ada):
    table.heal(ada, 10, temporary=True)
    assert (table.hp(ada), table[ada].death_saves) == (0, (0, 0))
    assert "Unconscious" in table.effects(ada)
    table.damage(ada, 3)
    assert table[ada].death_saves == (0, 1)


@pytest.mark.parametrize(
    ("most", "hp", "amount", "word"),
    [(20, 7, 26, "down"), (20, 7, 27, "dead"), (12, 6, 18, "dead")],
)
def test_case_21_massive_damage_kills_outright(table, most, hp, amount, word):
    bo = table.character("Bo", hp=most)
    table.damage(bo, most - hp)
    table.damage(bo, amount)
    assert table[bo].health.word == word
    assert table[bo].death_saves == ((0, 0) if word == "down" else None)


def test_case_22_a_monster_dies_at_0(table):
    table.damage(table.monster("bandit"), 11)
    assert table.last(Died).why == "damage"


def test_case_23_three_successes_stabilise_and_constitution_is_not_added(table, ada):
    assert [table.roll(ada, "death save", [face]).success for face in (10, 9, 15, 3, 12)] == [
        True,
        False,
        True,
        False,
        True,
    ]
    assert table.all(Stabilised)
    assert (table.hp(ada), table[ada].death_saves) == (0, None)
    table.damage(ada, 1)
    assert table[ada].death_saves == (0, 1)


def test_case_24_a_natural_20_wakes_with_1_hp_still_prone(table, ada):
    table.roll(ada, "death save", [1])
    assert table[ada].death_saves == (0, 2)
    table.roll(ada, "death save", [20])
    assert (table.hp(ada), table.effects(ada)) == (1, ["Prone"])
    table.damage(ada, 1)
    assert table[ada].death_saves == (0, 0)


def test_case_25_exhaustion_counts_on_a_death_save(table, ada):
    table.effect(ada, "Exhaustion", level=2)
    save = table.roll(ada, "death save", [13])
    assert (save.roll.total, save.success) == (9, False)


@pytest.mark.parametrize("words", ["dis", "disadv", "with disadvantage"])
def test_a_typed_bonus_and_disadvantage_count_on_a_death_save(table, ada, words):
    save = table.roll(ada, f"death save {words} +1d4", [17, 8, 2])
    assert (save.roll.total, save.success) == (10, True)


def test_case_25_bless_counts_on_a_death_save(table, ada):
    table.use(table.pregen("Cy", "cleric"), "bless", ada)
    save = table.roll(ada, "death save", [8, 2])
    assert (save.roll.total, save.success) == (10, True)


def test_case_26_an_adjacent_hit_on_the_dying_is_critical_and_costs_two_failures(table, ada):
    bo = table.character("Bo", attacks="Blade +4 1d6 slashing")
    attack = table.attack(bo, "blade", ada, dice=[3, 12, 4, 5])
    assert (attack.roll.total, attack.outcome, table[ada].death_saves) == (16, "critical", (0, 2))


def test_case_27_damage_at_0_that_equals_the_maximum_kills(table, ada):
    table.damage(ada, 30)
    assert table.last(Died).why == "massive damage"


def test_case_28_first_aid_stabilises_and_1d4_hours_later_the_patient_wakes(table, ada):
    table.use(table.character("Bo", scores="10 10 10 10 12 10"), "first-aid", ada, dice=[9])
    assert table.all(Stabilised)
    table.pass_time("1 hour", dice=[2])
    assert table.hp(ada) == 0
    table.pass_time("1 hour")
    assert table.hp(ada) == 1


def test_case_29_a_melee_attack_can_knock_out_for_a_short_rest(table):
    bo, cy = table.character("Bo", attacks="Club +5 12 bludgeoning"), table.character("Cy", hp=5)
    table.use(bo, "club", cy, dice=[10], tags=["nonlethal"])
    table.pass_time("59 minutes")
    assert table.hp(cy) == 1
    assert "Unconscious" in table.effects(cy)
    table.pass_time("1 minute")
    assert table.effects(cy) == ["Prone"]


def test_case_29_a_ranged_attack_cannot_knock_out(table):
    bo = table.character("Bo", attacks="Bow +5 12 piercing 80/320")
    with pytest.raises(Refused, match="Only a melee attack"):
        table.use(bo, "bow", table.monster("bandit"), tags=["nonlethal"])


def test_a_knockout_with_no_weapon_named_passes_over_a_better_ranged_attack(table):
    bo = table.character("Bo", attacks="Bow +5 30 piercing 80/320, Club +5 12 bludgeoning")
    bandit = table.monster("bandit")
    table.play(bo, Act(targets=[bandit], tags=["nonlethal"]), dice=[10])
    assert table.hp(bandit) == 1


def test_a_spared_zombie_never_drops_and_so_makes_no_save(table):
    bo, zombie = table.character("Bo", attacks="Club +5 20 bludgeoning"), table.monster("zombie")
    table.use(bo, "club", zombie, dice=[10], tags=["nonlethal"])
    assert table.hp(zombie) == 1


def test_death_saves_are_rolled_at_the_start_of_the_turn_and_three_failures_kill(table):
    bo, _ = table.character("Bo"), table.monster("ogre")
    table.fight(bo)
    table.damage(bo, 20)
    table.next_turn([9])
    table.next_turn([1])
    assert table.last(Died).why == "death saves"
