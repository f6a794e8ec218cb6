"""Stories for the spells of levels 4 to 9 that are more than a save and some damage."""

import pytest

from innkeep_rules.kernel import Refused
from innkeep_rules.systems.checks import TestRolled
from innkeep_rules.systems.fights import NextTurn, SetAuto
from innkeep_rules.systems.inventory import GiveItem
from innkeep_rules.systems.powers import Act, Move
from innkeep_rules.systems.vitals import Damaged
from tests.table import GM


def caster(table, spells):
    """A level 20 wizard: +10 to hit, DC 18, and 2,000 gp."""
    ada = table.character("Ada", "Wizard 20", hp=200, scores="10 10 10 18 10 10", spells=spells)
    table.play(GM, GiveItem(targets=[ada], item="gp", count=2000))
    return ada


def next_round(table, dice=()):
    """From the first of two fighters round to them again. The dice are for the second's end."""
    table.next_turn()
    table.next_turn(dice)


@pytest.mark.parametrize(("hp", "dice", "left"), [(100, [], 0), (101, [1] * 12, 89)])
def test_power_word_kill_goes_by_the_targets_hit_points(table, hp, dice, left):
    ada, bo = caster(table, "Power Word Kill"), table.character("Bo", hp=hp)
    table.use(ada, "power-word-kill", bo, dice=dice)
    assert (table.hp(bo), table[bo].health.word == "dead") == (left, not left)


@pytest.mark.parametrize(("hp", "effect"), [(150, "Stunned"), (151, "Halted")])
def test_power_word_stun_only_halts_a_creature_above_150(table, hp, effect):
    ada, bo = caster(table, "Power Word Stun"), table.character("Bo", hp=hp)
    table.use(ada, "power-word-stun", bo)
    assert effect in table.effects(bo)


def test_death_ward_is_spent_on_a_blow_or_a_word(table):
    ada, bo = caster(table, "Death Ward, Power Word Kill"), table.character("Bo")
    table.use(ada, "death-ward", bo)
    table.damage(bo, 90)
    assert (table.hp(bo), table.effects(bo)) == (1, [])
    table.use(ada, "death-ward", bo)
    table.use(ada, "power-word-kill", bo)
    assert (table.hp(bo), table.effects(bo)) == (1, [])


def test_divine_word_sorts_its_targets_by_hit_points(table):
    ada = caster(table, "Divine Word")
    hurt = {"Bo": 20, "Cy": 30, "Di": 40, "Ed": 50, "Flo": 51}
    table.use(ada, "divine-word", *(table.character(n, hp=hurt[n]) for n in hurt), dice=[1] * 5)
    conditions = {"Blinded", "Deafened", "Stunned"}
    assert table["Bo"].health.word == "dead"
    assert [len(conditions.intersection(table.effects(name))) for name in hurt] == [0, 3, 2, 1, 0]


def test_harm_lowers_the_maximum_by_the_damage_taken_until_a_long_rest(table):
    ada, bo = caster(table, "Harm"), table.character("Bo", hp=100)
    table.use(ada, "harm", bo, dice=[1, *[2] * 14])
    table.use(ada, "harm", bo, dice=[1, *[1] * 14])
    table.use(ada, "harm", bo, dice=[20, *[1] * 14])
    assert (table.hp(bo), table[bo].health.max) == (51, 58)
    table.rest(bo, "long")
    assert (table.hp(bo), table[bo].health.max) == (100, 100)


def test_disintegrate_leaves_nobody_dying(table):
    ada, bo = caster(table, "Disintegrate"), table.character("Bo", hp=53)
    table.use(ada, "disintegrate", bo, level=7, dice=[1] * 14)
    assert table[bo].health.word == "dead"


def test_a_lasting_area_keeps_its_slot_and_dc_until_concentration_ends(table):
    ada, bo = caster(table, "Cloudkill"), table.character("Bo", hp=100)
    table.use(ada, "cloudkill", level=7)
    table.play(bo, Move(to="Cloudkill"), [1, *[2] * 7])
    assert (table.last(TestRolled).dc, table.hp(bo), table.hp(ada)) == (18, 86, 200)
    table.use(ada, "end-concentration")
    assert (table.effects(ada), table.effects(bo)) == ([], [])


def test_arcane_sword_strikes_again_with_the_same_numbers(table):
    ada, bo = caster(table, "Arcane Sword"), table.character("Bo", hp=100)
    for power in ("arcane-sword", "arcane-sword-strike"):
        assert table.attack(ada, power, bo, dice=[5, 1, 1, 1, 1]).roll.total == 15
        assert table.last(Damaged).amount == 8


def test_guardian_of_faith_vanishes_after_60_damage(table):
    ada, ogre = caster(table, "Guardian of Faith"), table.monster("ogre")
    table.fight(ada)
    table.use(ada, "guardian-of-faith", ogre)
    for save in (1, 20, 1, 20):
        table.next_turn([save])
        table.next_turn()
    next_round(table)
    assert table.hp(ogre) == 68 - 60


def test_flesh_to_stone_petrifies_on_the_third_failure_and_for_good_after_a_minute(table):
    ada, bo = caster(table, "Flesh to Stone"), table.character("Bo")
    table.monster("ogre")
    table.fight(ada, bo)
    table.use(ada, "flesh-to-stone", bo, dice=[1])
    for save in (1, 20, 1, 20, 1):
        assert "Petrified" not in table.effects(bo)
        next_round(table, [save])
        table.next_turn()
    for _ in range(15):
        table.next_turn()
    assert (table.effects(ada), table.effects(bo)) == ([], ["Petrified", "Incapacitated"])


def test_contagion_ends_on_the_third_success(table):
    ada, bo = caster(table, "Contagion"), table.character("Bo", hp=100)
    table.use(ada, "contagion", bo, choice="wis", dice=[1] * 12)
    assert table.roll(bo, "wis save", [20, 3]).roll.die == 3
    table.fight(ada, bo)
    for save in (20, 1, 20, 20):
        assert "Poisoned" in table.effects(bo)
        next_round(table, [save])
    assert table.effects(bo) == []


def test_an_enemy_in_a_fight_resists_domination_with_advantage_and_again_when_hurt(table):
    ada, ogre = caster(table, "Dominate Monster"), table.monster("ogre")
    table.fight(ada)
    table.use(ada, "dominate-monster", ogre, dice=[1, 2])
    assert table.effects(ogre) == ["Dominated", "Charmed"]
    table.damage(ogre, 1, dice=[20])
    assert (table.effects(ogre), table.effects(ada)) == ([], [])


def test_confusion_can_cost_a_turn(table):
    ada, bo = caster(table, "Confusion"), table.character("Bo")
    table.fight(ada, bo)
    table.use(ada, "confusion", bo, dice=[1])
    table.next_turn([6, 20])
    assert table.current == ada
    assert (table.effects(bo), table.effects(ada)) == ([], [])


def test_vitriolic_sphere_burns_again_as_the_targets_turn_ends(table):
    ada, bo = caster(table, "Vitriolic Sphere"), table.character("Bo", hp=100)
    table.fight(ada, bo)
    table.use(ada, "vitriolic-sphere", bo, dice=[1] * 11)
    next_round(table, [2] * 5)
    assert (table.hp(bo), table.effects(bo)) == (80, [])


def test_delayed_blast_fireball_grows_by_a_die_each_turn(table):
    ada = caster(table, "Delayed Blast Fireball")
    bo, cy = table.character("Bo", hp=100), table.character("Cy", hp=100)
    table.fight(ada, bo)
    table.use(ada, "delayed-blast-fireball", bo, cy)
    next_round(table)
    next_round(table)
    table.use(ada, "end-concentration", dice=[*[2] * 14, 1, 20])
    assert (table.hp(bo), table.hp(cy), table.effects(ada)) == (72, 86, [])


def test_prismatic_spray_can_strike_with_two_rays(table):
    ada, bo = caster(table, "Prismatic Spray"), table.character("Bo", hp=100)
    table.use(ada, "prismatic-spray", bo, dice=[8, 1, 6, 1, *[2] * 12])
    assert (table.hp(bo), table.effects(bo)) == (76, ["Indigo Light", "Restrained"])


def test_fire_shield_burns_whoever_hits_in_melee(table):
    ada, bo = caster(table, "Fire Shield"), table.character("Bo")
    table.use(ada, "fire-shield", choice="warm")
    table.use(bo, "unarmed-strike", ada, dice=[1])
    table.use(bo, "unarmed-strike", ada, dice=[19, 3, 4])
    assert table.hp(bo) == 13


def test_a_banished_creature_is_out_of_reach(table):
    ada, bo = caster(table, "Banishment, Fire Bolt, Fire Storm"), table.character("Bo")
    table.use(ada, "banishment", bo, dice=[1])
    with pytest.raises(Refused, match="cannot be targeted"):
        table.use(ada, "fire-bolt", bo)
    table.use(ada, "fire-storm", bo, dice=[1] * 8)
    assert table.hp(bo) == 20


def test_the_penalty_for_being_raised_wears_off_by_long_rests(table):
    ada, bo = caster(table, "Raise Dead"), table.character("Bo")
    table.damage(bo, 40)
    table.use(ada, "raise-dead", bo)
    for penalty in (4, 3, 2, 1):
        assert table.roll(bo, "insight", [10]).roll.total == 10 - penalty
        table.rest(bo, "long")
        table.pass_time("16 hours")
    assert table.effects(bo) == []


def test_casting_foresight_again_ends_the_first(table):
    ada, bo = caster(table, "Foresight"), table.character("Bo")
    table.use(ada, "foresight", bo)
    assert table.roll(bo, "insight", [3, 17]).roll.die == 17
    table.play(GM, Act(actor=ada, power="foresight", kind="spell", override=True))
    assert (table.effects(bo), table.effects(ada)) == ([], ["Foresight"])


def test_aura_of_life_wakes_an_ally_whatever_its_death_save(table):
    ada, bo = caster(table, "Aura of Life"), table.character("Bo")
    table.fight(ada, bo)
    table.use(ada, "aura-of-life", bo)
    table.damage(bo, 20)
    table.damage(bo, 1)
    table.next_turn([1])
    assert table.hp(bo) == 1


def test_weird_holds_for_the_rest_when_its_first_target_cannot_be_frightened(table):
    ada = caster(table, "Weird, Heroes' Feast")
    bo, cy = table.character("Bo", hp=100), table.character("Cy", hp=100)
    table.use(ada, "heroes-feast", bo)
    table.pass_time("1 hour", dice=[3, 4])
    assert table.hp(bo) == table[bo].health.max == 107
    table.use(ada, "weird", bo, cy, dice=[1] * 12)
    assert ["Frightened" in table.effects(name) for name in (bo, cy)] == [False, True]


def test_a_storm_of_vengeance_changes_with_each_of_its_turns(table):
    ada, ogre = caster(table, "Storm of Vengeance"), table.monster("ogre")
    table.fight(ada)
    table.use(ada, "storm-of-vengeance", ogre, dice=[20])
    for kind in ("acid", "lightning", "bludgeoning", "cold", "cold"):
        next_round(table, lambda _sides: 1)
        assert [blow.parts[0].type for blow in table.all(Damaged)] == [kind]


def test_a_conjured_elemental_holds_one_creature_at_a_time(table):
    ada = caster(table, "Conjure Elemental")
    ogres = table.monster("ogre"), table.monster("ogre")
    table.fight(ada)
    table.use(ada, "conjure-elemental", *ogres, choice="fire")
    table.next_turn([1] * 9)
    table.next_turn()
    assert ["Restrained" in table.effects(name) for name in ogres] == [True, False]


def test_shapechange_takes_any_living_form(table):
    ada = caster(table, "Shapechange")
    with pytest.raises(Refused, match="no choice"):
        table.use(ada, "shapechange", choice="zombie")
    table.use(ada, "shapechange", choice="ogre")
    assert (table.speed(ada), table[ada].health.temp) == (40, 68)


def test_a_dominated_monster_fights_for_its_masters_player_until_it_breaks_free(table):
    ada = caster(table, "Dominate Monster")
    thrall, other = table.monster("ogre"), table.monster("ogre")
    table.fight(ada)
    table.play(GM, SetAuto())
    table.use(ada, "dominate-monster", thrall, dice=[1, 1])
    player = table.players[ada]
    table.play(player, NextTurn())
    table.play(player, Act(targets=[other]), [15, 1, 1])
    assert (table.current, table.hp(other)) == (thrall, 62)
    table.damage(thrall, 1, dice=[20])
    assert table[thrall].creature.owner is None
    with pytest.raises(Refused, match="not yours"):
        table.play(player, Act(actor=thrall, targets=[other]))
