"""Stories for spells and features that each have a rule of their own."""

import pytest

from innkeep_content import built_in_rules
from innkeep_rules.kernel import Refused
from innkeep_rules.systems.attacks import AttackRolled
from innkeep_rules.systems.checks import TestRolled
from innkeep_rules.systems.inventory import Attune, Equip, GiveItem, ShowBag
from innkeep_rules.systems.magic import SPELLS
from innkeep_rules.systems.powers import Move
from innkeep_rules.systems.vitals import Damaged
from innkeep_rules.vocabulary import automation, borrowed_by
from tests.content.casting import mage, ones
from tests.content.test_features_on_a_map import stand
from tests.table import GM, table_with


def ground(table, who):
    return [line.name for line in table.play(who, ShowBag())[0].ground.lines]


def test_a_sorcerous_burst_adds_no_more_dice_than_the_modifier(table):
    ada = table.character("Ada", "Sorcerer 1", scores="10 10 10 10 10 14", spells="Sorcerous Burst")
    bo = table.character("Bo", hp=50)
    table.use(ada, "sorcerous-burst", bo, choice="cold", dice=[15, 8, 8, 8])
    assert (table.hp(bo), table.last(Damaged).parts[-1].type) == (26, "cold")


def test_a_chromatic_orb_leaps_on_matching_dice_once_for_each_level(table):
    ada = mage(table, "Chromatic Orb")
    bo, cy, di, ed = (table.character(name, hp=50) for name in ("Bo", "Cy", "Di", "Ed"))
    stand(table, Ada="A1", Bo="C1", Cy="I1", Di="O1", Ed="P1")
    table.use(ada, "chromatic-orb", bo, choice="fire", level=2, dice=[10, 2, 2, 3, 4])
    for beyond in (bo, di):
        with pytest.raises(Refused, match="new target within 30 ft"):
            table.use(ada, "orb-leap", beyond)

    assert table.attack(ada, "orb-leap", cy, dice=[10, 1, 1, 1, 1]).roll.total == 20
    table.use(ada, "orb-leap", di, dice=[10, 5, 5, 5, 5])

    assert (table.hp(di), table.last(Damaged).parts[0].type) == (30, "fire")
    with pytest.raises(Refused, match="orb-leap"):
        table.use(ada, "orb-leap", ed)


def test_a_chromatic_orb_stays_put_if_no_dice_match(table):
    ada, bo = mage(table, "Chromatic Orb"), table.character("Bo")
    table.use(ada, "chromatic-orb", bo, choice="fire", dice=[10, 1, 2, 3])
    assert table.effects(ada) == []


@pytest.mark.parametrize(("level", "feet"), [(4, 15), (5, 30), (17, 120)])
def test_spare_the_dying_reaches_further_with_level(table, level, feet):
    ada, bo = table.character("Ada", f"Cleric {level}", spells="Spare the Dying"), "Bo"
    table.damage(table.character(bo), 20)
    with pytest.raises(Refused, match=f"reaches {feet} ft"):
        table.use(ada, "spare-the-dying", bo, distance=feet + 5)


def test_shillelagh_changes_a_real_staffs_die_ability_and_damage(table):
    ada, bo = mage(table, "Shillelagh"), table.character("Bo", hp=50)
    with pytest.raises(Refused, match="Club or a Quarterstaff"):
        table.use(ada, "shillelagh")
    table.play(GM, GiveItem(targets=[ada], item="Quarterstaff"))
    table.use(ada, "shillelagh")

    assert table.attack(ada, "quarterstaff", bo, dice=[10, 6, 6]).roll.total == 20
    assert (table.hp(bo), table.last(Damaged).parts[0].type) == (34, "force")

    table.use(ada, "change-its-damage", choice="normal")
    table.use(ada, "quarterstaff", bo, dice=[10, 1, 1])
    assert table.last(Damaged).parts[0].type == "bludgeoning"


def test_fear_drops_a_characters_weapon_and_leaves_the_shield(table):
    ada, bo = mage(table, "Fear"), table.character("Bo", gear="Longsword, Shield")
    table.use(ada, "fear", bo, dice=[1])
    assert (ground(table, bo), list(table.bag(bo))) == (["Longsword"], ["Shield", "cp"])


def test_a_monster_told_to_drop_lacks_its_weapon_until_its_next_turn(table):
    ada, ogre = mage(table, "Command"), table.monster("ogre")
    table.fight(ada)
    table.use(ada, "command", ogre, choice="drop", dice=[1])
    table.next_turn()
    table.play(ada, Move(to=ogre))
    table.play(GM, Move(actor=ada, to="away", override=True), dice=[1])
    assert table.last(AttackRolled).name == "Javelin"

    table.next_turn()

    assert table.attack(ogre, "greatclub", ada, dice=[1]).outcome == "miss"


def test_the_unconscious_drop_only_what_is_in_hand(table):
    bo = table.character("Bo", gear="Longsword, Dagger")
    table.play(bo, Equip(item="Dagger"))
    table.damage(bo, 20)
    assert ground(table, bo) == ["Dagger"]


def test_a_hunter_searches_for_the_quarry_with_advantage(table):
    ada, bo = mage(table, "Hunter's Mark"), table.character("Bo")
    table.use(ada, "hunters-mark", bo)
    table.use(ada, "search-for-the-quarry", choice="survival", dice=[3, 17])
    assert (table.last(TestRolled).roll.total, table.last(TestRolled).dc) == (17, None)


def test_days_in_gentle_repose_do_not_count_as_time_dead(table):
    ada, bo = mage(table, "Gentle Repose, Revivify"), table.character("Bo")
    cy = table.character("Cy")
    table.damage(bo, 99)
    table.damage(cy, 99)
    table.use(ada, "gentle-repose", bo)
    table.use(ada, "gentle-repose", cy)

    table.pass_time("9 days")
    table.use(ada, "revivify", bo)
    assert table.hp(bo) == 1

    table.pass_time("2 days")
    with pytest.raises(Refused, match="more than a minute"):
        table.use(ada, "revivify", cy)


def test_nondetection_keeps_divination_off(table):
    ada, bo = mage(table, "Nondetection, Mind Spike"), table.character("Bo")
    table.use(ada, "nondetection", bo)
    with pytest.raises(Refused, match="Hidden from Divination"):
        table.use(ada, "mind-spike", bo)


def test_befuddlement_bars_the_magic_action_of_an_item(table):
    ada, bo = mage(table, "Befuddlement"), table.character("Bo", hp=50, gear="Gem of Brightness")
    table.use(ada, "befuddlement", bo, dice=ones)
    with pytest.raises(Refused, match="Befuddlement"):
        table.use(bo, "glow")


def test_a_dominated_monsters_reaction_is_asked_for_and_costs_its_masters(table):
    ada, ogre = mage(table, "Dominate Monster, Shield"), table.monster("ogre")
    wolf = table.monster("wolf")
    table.fight(ada)
    table.use(ada, "dominate-monster", ogre, dice=[1, 1])
    table.play(GM, Move(actor=wolf, to=ogre, override=True))
    table.play(GM, Move(actor=wolf, to="away", override=True))
    table.answer(ogre, "opportunity-attack", dice=[1])

    table.use(wolf, "bite", ada, override=True, dice=lambda sides: 8 if sides == 20 else 1)

    assert (table.waiting, table.last(AttackRolled).outcome) == (False, "hit")


@pytest.mark.parametrize(("landed", "hp"), [(False, 188), (True, 200)])
def test_one_who_is_aloft_falls_when_fly_ends(table, landed, hp):
    ada = mage(table, "Fly")
    table.use(ada, "fly")
    table.use(ada, "set-height", choice="35")
    if landed:
        table.use(ada, "land")
    table.use(ada, "end-concentration", dice=lambda _sides: 4)
    assert (table.hp(ada), table.effects(ada)) == (hp, ["Prone"] * (not landed))


def test_a_wind_walker_takes_a_minute_to_change_either_way(table):
    ada, bo = mage(table, "Wind Walk"), table.character("Bo")
    table.use(ada, "wind-walk", bo)
    table.use(bo, "leave-cloud-form")
    table.pass_time("1 minute")
    table.use(bo, "become-a-cloud")
    assert (table.speed(ada), table.speed(bo)) == (300, 30)
    table.pass_time("1 minute")
    assert table.speed(bo) == 300


def test_overchannel_burns_after_the_second_spell_whatever_the_resistance(table):
    ada, bo = mage(table, "Magic Missile", features="Overchannel"), table.character("Bo", hp=99)
    table.effect(ada, "Ward", modifiers="resist necrotic")
    for dice in ([], [10, 10]):
        table.use(ada, "overchannel")
        table.use(ada, "magic-missile", bo, dice=dice)
    blows = [(e.creature.name, e.amount, e.parts[0].type) for e in table.all(Damaged)]
    assert blows == [(bo, 15, "force"), (ada, 20, "necrotic")]


def test_a_potent_cantrip_deals_half_on_a_miss_or_a_save_and_does_no_more(table):
    ada = mage(table, "Acid Splash, Ray of Frost", features="Potent Cantrip")
    bo = table.character("Bo", hp=50)
    table.use(ada, "acid-splash", bo, dice=[20, 3, 3, 3, 3])
    table.use(ada, "ray-of-frost", bo, dice=[1, 2, 2, 2, 2])
    assert (table.hp(bo), table.effects(bo)) == (40, [])


def test_countercharm_rolls_again_with_advantage(table):
    ada, bo = mage(table, "Charm Person"), table.character("Bo", features="Countercharm")
    table.use(ada, "charm-person", bo, dice=[5])
    table.answer(bo, "countercharm-self", dice=[2, 19])
    assert table.last(TestRolled).success


@pytest.mark.parametrize(("gear", "hp"), [("Longsword", 17), ("Longsword, Shield", 19)])
def test_great_weapon_fighting_helps_a_versatile_weapon_in_both_hands(table, gear, hp):
    ada = table.character("Ada", gear=gear, features="Great Weapon Fighting")
    table.use(ada, "longsword", table.character("Bo"), dice=[15, 1])
    assert table.hp("Bo") == hp


def test_only_a_spellcaster_attunes_to_a_wand_of_fireballs(table):
    ada, bo = mage(table, "Light"), table.character("Bo")
    table.play(GM, GiveItem(targets=[ada, bo], item="Wand of Fireballs"))
    table.attune(ada, "Wand of Fireballs")
    with pytest.raises(Refused, match="Only a spellcaster"):
        table.play(bo, Attune(item="Wand of Fireballs"))


WORDS = """
[features.second-wind-of-luck]
triggers = { on = "saved", when = "margin >= 0", ops = { heal = 5, temporary = true, to = "self" } }

[features.slot-fed]
triggers = { on = "casting", when = "slotted", ops = { heal = 3, temporary = true, to = "self" } }

[features.wary-of-folk]
modifiers = { stat = "save", bonus = 7, when = "by-humanoid" }

[features.one-more]
modifiers = { stat = "targets", bonus = 1, when = "more-targets" }
"""


def test_the_words_for_a_save_and_its_cause(tmp_path):
    table = table_with(tmp_path, WORDS)
    ada = mage(table, "Bane")
    bo = table.character("Bo", features="Second Wind of Luck, Wary of Folk")
    assert table.roll(bo, "cha save", [11], dc=18).roll.total == 11
    assert table[bo].health.temp == 0

    table.use(ada, "bane", bo, dice=[11])

    assert (table.last(TestRolled).roll.total, table[bo].health.temp) == (18, 5)


def test_the_words_for_a_slot_and_for_more_targets(tmp_path):
    table = table_with(tmp_path, WORDS)
    ada = mage(table, "Light, Longstrider, Mage Armor", features="Slot Fed, One More")
    bo = table.character("Bo")
    table.use(ada, "light")
    assert table[ada].health.temp == 0

    table.use(ada, "longstrider", ada, bo)
    assert (table[ada].health.temp, table.speed(bo)) == (3, 40)
    with pytest.raises(Refused, match="at most 1"):
        table.use(ada, "mage-armor", ada, bo)


def test_200_of_the_srds_spells_are_automated():
    catalogue = built_in_rules().catalogue
    printed = [spell for spell in catalogue[SPELLS].values() if spell.page]
    labels = [automation(spell, *borrowed_by(spell, catalogue)) for spell in printed]
    assert (len(labels), labels.count("automated") >= 200) == (339, True)
