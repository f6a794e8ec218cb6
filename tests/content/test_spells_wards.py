"""Stories for spells that guard, cure, reveal, dispel and revive."""

import pytest

from innkeep_rules.kernel import Refused
from innkeep_rules.systems.attacks import AttackRolled
from innkeep_rules.systems.checks import TestRolled
from innkeep_rules.systems.inventory import GiveItem
from innkeep_rules.systems.vitals import Damaged, Fall, HealingBlocked
from tests.table import GM


def cleric(table, spells, name="Ada", gold=0, **more):
    """+10 to hit, and DC 18."""
    table.character(name, "Cleric 20", 100, scores="10 10 10 10 18 10", spells=spells, **more)
    if gold:
        table.play(GM, GiveItem(targets=[name], item="gp", count=gold))
    return name


def test_chill_touch_stops_healing(table):
    ada, bo = cleric(table, "Chill Touch, Cure Wounds"), table.character("Bo")
    table.use(ada, "chill-touch", bo, dice=[10, 1, 1, 1, 1])
    table.use(ada, "cure-wounds", bo, dice=[8, 8])
    assert (table.hp(bo), table.last(HealingBlocked).by) == (16, "Grave Chill")


def test_beacon_of_hope_rolls_no_healing_dice(table):
    ada, bo = cleric(table, "Beacon of Hope, Cure Wounds"), table.character("Bo", hp=50)
    table.damage(bo, 40)
    table.use(ada, "beacon-of-hope", bo)
    table.use(ada, "cure-wounds", bo)
    assert table.hp(bo) == 10 + 16 + 4


def test_mass_heal_has_700_to_give_at_each_casting(table):
    ada = cleric(table, "Mass Heal", slots="0 0 0 0 0 0 0 0 2")
    bo, cy = table.character("Bo", hp=501), table.character("Cy", hp=501)
    for name in (bo, cy):
        table.damage(name, 500)
    table.use(ada, "mass-heal", bo, cy)
    assert (table.hp(bo), table.hp(cy)) == (501, 201)
    table.use(ada, "mass-heal", cy, choice="100")
    table.use(ada, "share-the-healing", cy, choice="150")
    assert (table.hp(cy), table.left(ada, "flood-of-healing")) == (451, 450)


def test_resistance_comes_off_before_the_blow_can_drop_its_target(table):
    ada, bo = cleric(table, "Resistance"), table.character("Bo", hp=5)
    table.use(ada, "resistance", bo, choice="fire")
    table.damage(bo, 6, "fire", dice=[3])
    assert table.hp(bo) == 2


def test_feather_fall_saves_from_one_fall(table):
    ada = cleric(table, "Feather Fall")
    table.use(ada, "feather-fall")
    table.play(GM, Fall(targets=[ada], feet=20), [6, 6])
    assert (table.hp(ada), table.effects(ada)) == (100, [])


def test_protection_from_poison_helps_only_saves_against_being_poisoned(table):
    ada = cleric(table, "Protection from Poison, Contagion, Inflict Wounds")
    bo = table.character("Bo", hp=99)
    table.use(ada, "protection-from-poison", bo)
    table.use(ada, "contagion", bo, choice="str", dice=[1, 20])
    assert table.last(TestRolled).roll.mode == "advantage"
    table.use(ada, "inflict-wounds", bo, dice=[20, 1, 1])
    assert table.last(TestRolled).roll.mode == "normal"


def test_heroism_suspends_a_fear_that_is_already_there(table):
    ada, bo = cleric(table, "Heroism"), table.character("Bo")
    table.effect(bo, "Frightened")
    table.use(ada, "heroism", bo)
    assert table.roll(bo, "athletics", [10]).roll.mode == "normal"
    table.use(ada, "end-concentration")
    assert table.roll(bo, "athletics", [10, 10]).roll.mode == "disadvantage"


def test_protection_from_evil_bars_only_the_otherworldly(table):
    ada = cleric(table, "Protection from Evil and Good", gold=25)
    bo = cleric(table, "Charm Person", "Bo")
    table.use(ada, "protection-from-evil-and-good")
    table.use(bo, "charm-person", ada, dice=[1])
    assert "Charmed" in table.effects(ada)
    table.use(table.monster("Quasit"), "scare", ada, dice=[1, 1], override=True)
    assert "Frightened" not in table.effects(ada)


@pytest.mark.parametrize("spell", ["see-invisibility", "true-seeing"])
def test_an_invisible_creature_is_plain_to_one_who_can_see_it(table, spell):
    ada, bo = cleric(table, "See Invisibility, True Seeing", gold=25), table.character("Bo")
    table.effect(bo, "Invisible")
    assert table.attack(ada, "unarmed-strike", bo, dice=[1, 1]).roll.mode == "disadvantage"
    table.use(ada, spell)
    assert table.attack(ada, "unarmed-strike", bo, dice=[1]).roll.mode == "normal"
    assert table.attack(bo, "unarmed-strike", ada, dice=[1]).roll.mode == "normal"


def test_faerie_fire_undoes_invisibility(table):
    ada, bo = cleric(table, "Faerie Fire"), table.character("Bo")
    table.effect(bo, "Invisible")
    table.use(ada, "faerie-fire", bo, dice=[1])
    assert table.attack(ada, "unarmed-strike", bo, dice=[1, 1]).roll.mode == "advantage"


def test_a_duplicate_takes_even_a_natural_20(table):
    ada, bo = cleric(table, "Mirror Image"), table.character("Bo")
    table.use(ada, "mirror-image")
    assert table.attack(bo, "unarmed-strike", ada, dice=[20, 1, 1, 3]).outcome == "miss"


def test_sanctuary_turns_away_attacks_and_harmful_spells_but_not_areas(table):
    ada, bo = cleric(table, "Sanctuary"), cleric(table, "Sacred Flame, Burning Hands", "Bo")
    table.use(ada, "sanctuary")
    table.use(bo, "unarmed-strike", ada, dice=[1])
    assert not table.all(AttackRolled)
    table.use(bo, "sacred-flame", ada, dice=[1])
    assert table.hp(ada) == 100
    table.use(bo, "burning-hands", ada, dice=[1, 2, 2, 2])
    assert table.hp(ada) == 94


def test_dispel_magic_ends_low_spells_and_tests_for_higher_ones(table):
    ada = cleric(table, "Dispel Magic, Longstrider, Death Ward, Befuddlement")
    bo = table.character("Bo", hp=99)
    table.use(ada, "longstrider", bo)
    table.use(ada, "death-ward", bo)
    table.use(ada, "befuddlement", bo, dice=[1] * 11)
    table.use(ada, "dispel-magic", bo, dice=[9])
    assert (table.last(TestRolled).dc, table.effects(bo)) == (14, ["Death Ward", "Befuddlement"])
    table.use(ada, "dispel-magic", bo, level=4)
    assert table.effects(bo) == ["Befuddlement"]


def test_greater_restoration_lifts_one_curse_and_remove_curse_all(table):
    ada = cleric(table, "Hex, Bestow Curse, Geas, Greater Restoration, Remove Curse", gold=100)
    bo = table.character("Bo")
    table.use(ada, "hex", bo, choice="str")
    table.use(ada, "bestow-curse", bo, choice="str", level=6, dice=[1])
    table.use(ada, "geas", bo, dice=[1])
    assert "Concentrating on Hex" in table.effects(ada)
    table.use(ada, "greater-restoration", bo, choice="curse")
    assert table.effects(bo) == ["Bestow Curse", "Geas", "Charmed"]
    table.use(ada, "remove-curse", bo)
    assert table.effects(bo) == []


def test_revivify_costs_a_diamond_and_comes_too_late_after_a_rest(table):
    ada = cleric(table, "Revivify", gold=299)
    bo, cy = table.character("Bo"), table.character("Cy")
    table.damage(ada, 1)
    for name in (bo, cy):
        table.damage(name, 40)
    with pytest.raises(Refused, match="300 gp, and the purse holds 299"):
        table.use(ada, "revivify", bo)
    table.play(GM, GiveItem(targets=[ada], item="gp", count=302))
    table.use(ada, "revivify", bo)
    assert (table.hp(bo), table.bag(ada)["cp"]) == (1, 30100)
    table.rest(ada, "short", hit_dice=0)
    with pytest.raises(Refused, match="more than a minute"):
        table.use(ada, "revivify", cy)


def test_prayer_of_healing_is_a_short_rest(table):
    ada, bo = cleric(table, "Prayer of Healing"), table.character("Bo", "Warlock 1", spells="Hex")
    table.use(bo, "hex", ada, choice="str")
    table.use(ada, "prayer-of-healing", bo, dice=[1, 1])
    assert table.left(bo, "pact-slot") == 1


def test_regenerate_heals_only_for_the_hour_that_it_lasts(table):
    ada, bo = cleric(table, "Regenerate"), table.character("Bo", hp=900)
    table.damage(bo, 899)
    table.use(ada, "regenerate", bo, dice=[1] * 4)
    table.pass_time("3 hours")
    assert table.hp(bo) == 1 + 19 + 600


def test_a_trance_ends_with_a_shaking(table):
    ada, bo = cleric(table, "Hypnotic Pattern"), table.character("Bo")
    with pytest.raises(Refused, match="shaking"):
        table.use(ada, "shake-awake", bo)
    table.use(ada, "hypnotic-pattern", bo, dice=[1])
    table.use(ada, "shake-awake", bo)
    assert table.effects(bo) == []


def test_a_reduced_creature_is_smaller_and_still_deals_1(table):
    ada, bo = cleric(table, "Enlarge/Reduce"), table.character("Bo")
    table.use(ada, "enlarge-reduce", bo, choice="reduce")
    table.use(bo, "unarmed-strike", ada, dice=[15, 4, 20])
    assert table.last(Damaged).amount == 1
    with pytest.raises(Refused, match="one size larger"):
        table.use(GM, "grapple", table.monster("Ogre"), actor=bo)


def test_magic_weapon_stays_on_one_weapon(table):
    ada = cleric(table, "Magic Weapon", gear="Dagger, Mace")
    bo = table.character("Bo")
    table.use(ada, "magic-weapon")
    for weapon, bonus in (("dagger", 1), ("mace", 0), ("dagger", 1)):
        assert table.attack(ada, weapon, bo, dice=[10, 1]).roll.total == 16 + bonus
        assert table.last(Damaged).amount == 1 + bonus


def test_ray_of_enfeeblement_finds_a_monsters_strength(table):
    ada, ogre = cleric(table, "Ray of Enfeeblement"), table.monster("Ogre")
    table.fight(ada)
    table.use(ada, "ray-of-enfeeblement", ogre, dice=[1])
    table.next_turn()
    assert table.attack(ogre, "greatclub", ada, dice=[15, 15, 4, 4, 8, 20]).roll.disadvantage
    assert table.last(Damaged).amount == 4


def test_a_fiend_that_is_banished_for_a_minute_is_gone(table):
    ada, lemure = cleric(table, "Banishment"), table.monster("Lemure")
    table.fight(ada)
    table.use(ada, "banishment", lemure, dice=[1])
    for _ in range(10):
        assert table[lemure].health.word == "healthy"
        table.next_turn()
    assert table[lemure].health.word == "dead"


def test_finger_of_death_raises_a_zombie_on_the_casters_next_turn(table):
    ada, bandit = cleric(table, "Finger of Death"), table.monster("Bandit")
    table.fight(ada)
    table.use(ada, "finger-of-death", bandit, dice=[1] * 8)
    table.next_turn([5])
    assert table["Zombie (Ada)"].creature.summoner == table[ada].creature.id


def test_an_illusion_is_examined_against_the_casters_dc(table):
    ada, bo = cleric(table, "Silent Image"), table.character("Bo")
    table.use(ada, "silent-image")
    table.use(ada, "examine-the-image", bo, dice=[18])
    check = table.last(TestRolled)
    assert (check.creature.name, check.dc, check.success) == (bo, 18, True)


def test_a_berry_can_be_handed_over(table):
    ada, bo = cleric(table, "Goodberry"), table.character("Bo")
    table.damage(bo, 5)
    table.use(ada, "goodberry")
    table.use(ada, "hand-over-a-berry", bo)
    table.use(bo, "eat-a-given-berry")
    assert (table.hp(bo), table.left(ada, "goodberries"), table.effects(bo)) == (16, 9, [])


def test_another_can_tear_away_ensnaring_vines(table):
    ada = cleric(table, "Ensnaring Strike", gear="Dagger")
    bo, cy = table.character("Bo"), table.character("Cy")
    table.use(ada, "dagger", bo, dice=[15])
    table.answer(ada, "ensnaring-strike", dice=[1, 1])
    table.use(cy, "pull-free", bo, dice=[18])
    check = table.last(TestRolled)
    assert (check.creature.name, check.dc, table.effects(bo)) == (cy, 18, [])


def test_a_contagion_shrugs_off_a_cure_unless_its_target_saves(table):
    ada, bo = cleric(table, "Contagion, Lesser Restoration"), table.character("Bo", hp=99)
    table.use(ada, "contagion", bo, choice="str", dice=[1] * 12)
    table.use(ada, "lesser-restoration", bo, choice="poisoned", dice=[1])
    assert table.effects(bo) == ["Contagion", "Poisoned"]
    table.use(ada, "lesser-restoration", bo, choice="poisoned", dice=[20])
    assert table.effects(bo) == []
