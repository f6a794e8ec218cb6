"""The items whose data is hardest to be sure of by reading it."""

import pytest

from innkeep_rules.kernel import Refused
from innkeep_rules.systems.attacks import AttackRolled
from innkeep_rules.systems.checks import TestRolled
from innkeep_rules.systems.inventory import Attune, Equip
from innkeep_rules.systems.powers import Move
from innkeep_rules.systems.summons import Summoned
from innkeep_rules.systems.vitals import Damaged, Fall, Vitals
from tests.table import GM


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
    ada, ogre = owner(table, "Wand of Fireballs", spells="Light"), table.monster("ogre")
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
    table.next_turn()
    table.next_turn(dice=[1])
    table.play(ada, Move(to=ogre))
    table.play(GM, Move(actor=ada, to="away", override=True))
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
    ada, ogre = owner(table, "Wand of Web", spells="Light"), table.monster("ogre")
    table.fight(ada)
    table.use(ada, "wand-of-web", ogre)
    table.next_turn(dice=[1])
    table.use(ogre, "break-free", dice=[8])
    assert (table.last(TestRolled).dc, "Restrained" in table.effects(ogre)) == (13, True)


@pytest.mark.parametrize("item", ["Necklace of Adaptation", "Belt of Dwarvenkind"])
def test_some_items_help_saves_against_being_poisoned(table, item):
    ada, bo = owner(table, item), table.character("Bo", gear="Potion of Poison")
    table.use(bo, "potion-of-poison", ada, dice=[1, 1, 1, 1, 2, 19])
    assert table.last(TestRolled).roll.advantage == (item,)


def test_a_ring_of_feather_falling_takes_all_the_harm_out_of_a_fall(table):
    ada = owner(table, "Ring of Feather Falling")
    table.play(GM, Fall(targets=[ada], feet=20), dice=[6, 6])
    assert table.hp(ada) == 20


def test_a_ring_of_warmth_lessens_only_cold_damage(table):
    ada = owner(table, "Ring of Warmth")
    table.damage(ada, 10, "cold", dice=[3, 4])
    table.damage(ada, 10, "fire")
    assert table.hp(ada) == 20 - 3 - 10


def test_a_ring_of_free_action_stops_magical_paralysis(table):
    ada, bo = (
        owner(table, "Ring of Free Action"),
        table.character("Bo", gear="Wand of Paralysis", spells="Light"),
    )
    table.attune(bo, "Wand")
    table.use(bo, "wand-of-paralysis", ada, dice=[1])
    assert "Paralyzed" not in table.effects(ada)


def test_a_sword_of_wounding_stops_healing(table):
    ada, ogre = owner(table, "Sword of Wounding"), table.monster("ogre")
    table.use(ada, "sword-of-wounding", ogre, dice=[15, 1, 1, 1, 1])
    table.heal(ogre, 3)
    assert table.hp(ogre) == 68 - 3


def test_a_rod_of_lordly_might_heals_half_of_what_it_drains(table):
    ada, ogre = owner(table, "Rod of Lordly Might"), table.monster("ogre")
    table.damage(ada, 15)
    table.use(ada, "rod-of-lordly-might", ogre, dice=[15])
    table.answer(ada, "drain-life", dice=[1, 3, 3, 3, 3, 1])
    assert (table.hp(ogre), table.hp(ada)) == (68 - 12 - 4, 5 + 6)


@pytest.mark.parametrize(("harm", "dice", "hp"), [(0, [], 82), (57, [1], 0)])
def test_a_mace_of_disruption_destroys_only_the_weakened(table, harm, dice, hp):
    ada, zombie = owner(table, "Mace of Disruption"), table.monster("ogre zombie")
    table.damage(zombie, harm)
    table.use(ada, "mace-of-disruption", zombie, dice=[15, 1, 1, 1, *dice])
    assert table.hp(zombie) == hp


def test_a_stone_of_absorption_takes_a_use_for_each_level_up_to_four(table):
    ada, mage = owner(table, "Ioun Stone (absorption)", hp=90), table.monster("mage")
    table.use(mage, "fireball", ada, override=True)
    table.answer(ada, "absorb-spell")
    assert [pool.left for pool in table[ada].pools if "absorb" in pool.id] == [16]
    table.use(mage, "cone-of-cold", ada, override=True, dice=lambda _sides: 1)
    assert (table.waiting, table.hp(ada) < 90) == (False, True)


def test_a_bag_of_tricks_calls_the_beast_that_is_rolled(table):
    ada = owner(table, "Bag of Tricks (tan)", attuned=False)
    table.use(ada, "bag-of-tricks-tan", dice=[8])
    assert [each.name for each in table.last(Summoned).creatures] == ["Tiger (Ada)"]


@pytest.mark.parametrize(("luck", "hp"), [([21], 20), ([20, *[1] * 10], 10)])
def test_a_horn_of_blasting_risks_one_explosion_however_many_it_hits(table, luck, hp):
    ada = owner(table, "Horn of Blasting", attuned=False)
    ogres = table.monster("ogre"), table.monster("ogre")
    table.use(ada, "horn-of-blasting", *ogres, dice=[*[1] * 5, *luck, 20, 20])
    assert (table.hp(ada), table.effects(ada)) == (hp, [])


def test_a_potion_of_diminution_lasts_for_the_hours_rolled(table):
    ada = owner(table, "Potion of Diminution", attuned=False)
    table.use(ada, "potion-of-diminution", dice=[2])
    table.pass_time("119 minutes")
    assert table.effects(ada) == ["Reduced"]
    table.pass_time("1 minute")
    assert table.effects(ada) == []


def test_a_javelin_of_lightning_deals_lightning_while_charged(table):
    ada, ogre = owner(table, "Javelin of Lightning", attuned=False), table.monster("ogre")
    table.use(ada, "charge-the-javelin")
    table.use(ada, "javelin-of-lightning", ogre, dice=[15, 1])
    assert [part.type for part in table.last(Damaged).parts] == ["lightning"]
    table.use(ada, "unarmed-strike", ogre, dice=[15])
    assert [part.type for part in table.last(Damaged).parts] == ["bludgeoning"]


def test_boots_of_striding_raise_a_speed_that_can_still_be_cut(table):
    ada = owner(table, "Boots of Striding and Springing", speed=25)
    table.effect(ada, "Exhaustion")
    assert table.speed(ada) == 25


def test_the_pipes_spare_one_who_has_shaken_them_off(table):
    ada, ogre = owner(table, "Pipes of Haunting", attuned=False), table.monster("ogre")
    table.fight(ada)
    table.use(ada, "pipes-of-haunting", ogre, dice=[1])
    table.next_turn()
    table.next_turn(dice=[20])
    table.use(ada, "pipes-of-haunting", ogre)
    assert "Frightened" not in table.effects(ogre)


@pytest.mark.parametrize(("dice", "extra"), [([19, 1, 1], 0), ([20, 1, 1], 14)])
def test_a_sword_of_sharpness_needs_a_20_even_from_a_champion(table, dice, extra):
    ada = owner(table, "Sword of Sharpness", features="Improved Critical")
    ogre = table.monster("ogre")
    assert table.attack(ada, "sword-of-sharpness", ogre, dice=dice).outcome == "critical"
    assert table.hp(ogre) == 68 - 2 - extra


def test_a_hammer_of_thunderbolts_slays_a_giant_for_the_wearer_of_a_belt(table):
    ada = table.character("Ada", gear="Hammer of Thunderbolts, Belt of Giant Strength (fire)")
    ogre = table.monster("ogre")
    table.attune(ada, "Hammer", "Belt")
    faces = iter([20])
    table.use(ada, "hammer-of-thunderbolts", ogre, dice=lambda _sides: next(faces, 1))
    assert (table.last(TestRolled).dc, table.hp(ogre)) == (17, 0)


def test_only_the_right_classes_attune_to_a_staff(table):
    with pytest.raises(Refused, match="Only a Bard, Cleric or Druid"):
        owner(table, "Staff of Healing")


def test_a_belt_of_dwarvenkind_lets_anyone_attune_to_a_dwarven_thrower(table):
    ada = table.character("Ada", gear="Dwarven Thrower, Belt of Dwarvenkind")
    ogre = table.monster("ogre")
    with pytest.raises(Refused, match="Only a dwarf"):
        table.attune(ada, "Dwarven Thrower")
    table.attune(ada, "Belt", "Dwarven Thrower")
    table.use(ada, "hurl-dwarven-thrower", ogre, distance=20, dice=[15, 1, 1, 1])
    assert table.hp(ogre) == 68 - 4 - 2


def test_a_cursed_axe_keeps_its_owner(table):
    ada = owner(table, "Berserker Axe (greataxe)")
    with pytest.raises(Refused, match="cursed"):
        table.play(ada, Attune(item="Berserker", end=True))


def test_a_ring_of_regeneration_heals_a_die_every_ten_minutes(table):
    ada = owner(table, "Ring of Regeneration")
    table.damage(ada, 15)
    table.pass_time("25 minutes", dice=[2, 3])
    assert table.hp(ada) == 10


def test_a_neighbour_can_pull_a_net_off(table):
    ada, bo = owner(table, "Net", attuned=False), table.character("Bo")
    table.use(ada, "throw-net", bo, dice=[1])
    table.use(ada, "pull-free", bo, dice=[10])
    assert (table.last(TestRolled).creature.name, table.effects(bo)) == (ada, [])
