"""The items whose data is hardest to be sure of by reading it."""

import pytest

from innkeep_rules.kernel import Refused
from innkeep_rules.systems.attacks import AttackRolled
from innkeep_rules.systems.checks import TestRolled
from innkeep_rules.systems.inventory import Equip
from innkeep_rules.systems.powers import Move
from innkeep_rules.systems.vitals import Vitals


def owner(table, item, *, attuned=True, **numbers):
    ada = table.character("Ada", gear=item, **numbers)
    table.attune(ada, *[item] * attuned)
    return ada


def test_oil_adds_five_to_the_next_fire_damage_only(table):
    ada, ogre = owner(table, "Oil", attuned=False), table.monster("ogre")
    table.use(ada, "throw-oil", ogre, dice=[1])
    table.damage(ogre, 1, "fire")
    table.damage(ogre, 1, "fire")
    assert (table.hp(ogre), table.bag(ada).get("Oil")) == (68 - 7, None)


def test_a_healers_kit_stabilizes_without_a_roll(table):
    ada, bo = owner(table, "Healer's Kit", attuned=False), table.character("Bo")
    table.damage(bo, 20)
    table.use(ada, "healers-kit", bo)
    with pytest.raises(Refused, match="for the dying"):
        table.use(ada, "healers-kit", bo)


def test_magic_ammunition_helps_one_shot(table):
    ada = table.character("Ada", gear="Shortbow, 5 Arrow, Ammunition +2")
    ogre = table.monster("ogre")
    table.use(ada, "load-ammunition-plus-2")
    first = table.attack(ada, "shortbow", ogre, dice=[15, 1]).roll.total
    second = table.attack(ada, "shortbow", ogre, dice=[15, 1]).roll.total
    assert (first - second, table.hp(ogre)) == (2, 68 - 3 - 1)


def test_venom_goes_with_the_first_hit_and_its_poison_stays(table):
    ada, ogre = owner(table, "Dagger of Venom", attuned=False), table.monster("ogre")
    table.use(ada, "coat-the-blade")
    table.use(ada, "dagger-of-venom", ogre, dice=[15, 1, 2, 5, 5])
    assert (table.hp(ogre), table.effects(ogre), table.effects(ada)) == (56, ["Poisoned"], [])


@pytest.mark.parametrize(("dice", "hp", "left"), [([20, 1, 1], 64, 9), ([1], 0, 8)])
def test_nine_lives_stealer_spends_a_charge_only_on_a_kill(table, dice, hp, left):
    ada, ogre = owner(table, "Nine Lives Stealer"), table.monster("ogre")
    table.use(ada, "nine-lives-stealer", ogre, dice=[20, *dice])
    assert table.hp(ogre) == hp
    assert [pool.left for pool in table[ada].pools if "charges" in pool.id] == [left]


def test_nine_lives_stealer_spares_a_creature_with_100_hit_points(table):
    ada, bo = owner(table, "Nine Lives Stealer"), table.character("Bo", hp=100)
    table.use(ada, "nine-lives-stealer", bo, dice=[20, 1, 1])
    assert (table.hp(bo), table.all(TestRolled)) == (96, [])


def test_displacement_lapses_from_damage_until_the_wearers_turn(table):
    ada, ogre = owner(table, "Cloak of Displacement"), table.monster("ogre")
    table.fight(ada)
    table.damage(ada, 1)
    table.next_turn()
    assert table.attack(ogre, "greatclub", ada, dice=[1]).roll.mode == "normal"
    table.next_turn()
    table.next_turn()
    assert table.attack(ogre, "greatclub", ada, dice=[1, 1]).roll.mode == "disadvantage"


@pytest.mark.parametrize(("before", "after"), [(15, 17), (19, 20), (22, 22)])
def test_an_ioun_stone_adds_two_up_to_twenty(table, before, after):
    ada = owner(table, "Ioun Stone (strength)", scores=f"{before} 10 10 10 10 10")
    assert table[ada].abilities[0].score.value == after


def test_two_manuals_add_up_and_are_used_up(table):
    ada = table.character("Ada", gear="2 Manual of Gainful Exercise")
    table.use(ada, "manual-of-gainful-exercise")
    table.use(ada, "manual-of-gainful-exercise")
    table.rest(ada, "long")
    assert (table[ada].abilities[0].score.value, table.bag(ada)) == (14, {"cp": 0})


def test_a_wand_of_fireballs_has_its_own_dc_and_takes_a_charge_a_level(table):
    ada, ogre = owner(table, "Wand of Fireballs"), table.monster("ogre")
    table.use(ada, "wand-of-fireballs", ogre, level=5, dice=[1] * 11)
    assert (table.last(TestRolled).dc, table.hp(ogre)) == (15, 58)
    assert [pool.left for pool in table[ada].pools if "charges" in pool.id] == [4]


def test_a_staff_of_striking_discharges_once_for_a_hit(table):
    ada, ogre = owner(table, "Staff of Striking"), table.monster("ogre")
    table.use(ada, "staff-of-striking", ogre, dice=[15])
    table.answer(ada, "strike-3", dice=[1, 2, 2, 2])
    assert (table.waiting, table.hp(ogre)) == (False, 68 - 4 - 6)
    table.use(ada, "staff-of-striking", ogre, dice=[15])
    assert table.waiting


def test_the_acrobats_staff_deflects_one_attack(table):
    ada, ogre = owner(table, "Quarterstaff of the Acrobat"), table.monster("ogre")
    table.play(ada, Equip(item="Quarterstaff"))
    table.fight(ada)
    table.next_turn()
    table.use(ogre, "greatclub", ada, dice=[6])
    table.answer(ada, "attack-deflection")
    assert (table.hp(ada), table.ac(ada)) == (20, 10)


def test_gloves_snare_part_of_a_missiles_damage(table):
    ada = owner(table, "Gloves of Missile Snaring")
    bo = table.character("Bo", gear="Shortbow, 5 Arrow")
    table.use(bo, "shortbow", ada, dice=[15, 6])
    table.answer(ada, "snare-missile", dice=[4])
    assert table.hp(ada) == 20 - (6 - 4)


def test_a_defender_trades_its_bonus_for_armor_class(table):
    ada, ogre = owner(table, "Defender"), table.monster("ogre")
    table.play(ada, Equip(item="Defender"))
    table.use(ada, "shift-to-defense", choice="two")
    assert table.attack(ada, "defender", ogre, dice=[2]).roll.total == 2 + 2 + 1
    assert table.ac(ada) == 12


def test_a_periapt_of_wound_closure_turns_low_death_saves_into_successes(table):
    ada = owner(table, "Periapt of Wound Closure")
    table.damage(ada, 20)
    table.pass_time("3 rounds", dice=[1, 5, 9, 1])
    assert table.record(Vitals, table[ada].creature.id).stable


def test_spell_resistance_does_not_help_concentration(table):
    ada = owner(table, "Mantle of Spell Resistance", classes="Cleric 1", spells="Bless")
    table.use(ada, "bless", table.character("Bo"))
    table.damage(ada, 1, dice=[15])
    assert table.last(TestRolled).roll.mode == "normal"


def test_a_candle_of_invocation_burns_down_by_the_minute(table):
    ada = owner(table, "Candle of Invocation")
    table.use(ada, "light-the-candle")
    table.pass_time("90 seconds")
    assert table.roll(ada, "stealth", [1, 2]).roll.mode == "advantage"
    table.use(ada, "snuff-the-candle")
    assert [pool.left for pool in table[ada].pools if "candle" in pool.id] == [238]


def test_x_ray_vision_tires_from_its_second_use(table):
    ada = owner(table, "Ring of X-ray Vision")
    table.use(ada, "ring-of-x-ray-vision")
    table.use(ada, "ring-of-x-ray-vision", dice=[1])
    table.pass_time("1 hour")
    assert table.effects(ada) == ["Exhaustion"]


def test_an_oathbow_has_advantage_and_more_damage_against_its_enemy(table):
    ada = table.character("Ada", gear="Oathbow, 5 Arrow", scores="10 13 10 10 10 10")
    ogre = table.monster("ogre")
    table.attune(ada, "Oathbow")
    table.use(ada, "swear-enmity", ogre)
    table.use(ada, "oathbow", ogre, dice=[1, 15, 1, 2, 2, 2])
    assert table.hp(ogre) == 68 - 2 - 6


def test_a_wave_of_terror_rules_out_opportunity_attacks(table):
    ada, ogre = owner(table, "Mace of Terror"), table.monster("ogre")
    table.play(ada, Equip(item="Mace"))
    table.fight(ada)
    table.use(ada, "wave-of-terror", ogre, dice=[1])
    table.play(ada, Move(to=ogre))
    table.next_turn()
    table.next_turn(dice=[1])
    table.play(ada, Move(to="away"))
    assert table.all(AttackRolled) == []


def test_a_wand_of_binding_keeps_its_dc_for_the_repeated_save(table):
    ada, ogre = owner(table, "Wand of Binding"), table.monster("ogre")
    table.fight(ada)
    table.use(ada, "hold-monster-from-wand", ogre, dice=[1])
    table.next_turn(dice=[18])
    assert (table.last(TestRolled).dc, "Paralyzed" in table.effects(ogre)) == (17, True)


def test_a_staff_of_fire_uses_its_wielders_dc_and_no_slot(table):
    ada = owner(table, "Staff of Fire", classes="Wizard 1", scores="10 10 10 18 10 10")
    ogre = table.monster("ogre")
    table.use(ada, "fireball-from-staff", ogre, dice=[1] * 9)
    assert table.last(TestRolled).dc == 8 + 2 + 4
    assert [pool.max - pool.left for pool in table[ada].pools if pool.left < pool.max] == [3]


def test_a_wand_of_web_holds_at_its_own_dc(table):
    ada, ogre = owner(table, "Wand of Web"), table.monster("ogre")
    table.fight(ada)
    table.use(ada, "wand-of-web", ogre)
    table.next_turn(dice=[1])
    table.use(ogre, "break-free", dice=[8])
    assert (table.last(TestRolled).dc, "Restrained" in table.effects(ogre)) == (13, True)
