"""Features that change dice, ranges and other creatures' rolls."""

import pytest

from innkeep_rules.kernel import Refused
from innkeep_rules.systems.attacks import AttackRolled
from innkeep_rules.systems.checks import TestRolled
from innkeep_rules.systems.fights import JoinFight
from innkeep_rules.systems.powers import Move

OGRE = 68
KEEN = "16 16 10 16 16 16"


def having(table, classes, features, name="Ada", **more):
    return table.character(name, classes, hp=60, scores=KEEN, features=features, **more)


def test_jack_of_all_trades_adds_only_to_skills_that_are_lacking(table):
    ada = having(table, "Bard 5", "Jack of All Trades", skills="Stealth")

    totals = [table.roll(ada, test, [10]).roll.total for test in ("arcana", "stealth", "int")]

    assert totals == [14, 16, 13]


def test_slippery_mind_does_not_double_a_trained_save(table):
    ada = having(table, "Cleric 1", "Slippery Mind")
    assert table.roll(ada, "wis save", [10]).roll.total == 15


def test_brave_helps_against_fear_and_countercharm_helps_an_ally(table):
    ada = having(table, "Bard 7", "Countercharm")
    bo = having(table, "Fighter 1", "Brave", name="Bo")
    cy = having(table, "Barbarian 14", "Intimidating Presence", name="Cy")

    table.use(cy, "intimidating-presence", bo, dice=[2, 3])
    table.answer(ada, "countercharm", dice=[4, 19])

    assert table.last(TestRolled).success


def test_cutting_words_spoils_an_attack_on_an_ally(table):
    ada = having(table, "Bard 3", "Bardic Inspiration, Cutting Words")
    bo, ogre = table.character("Bo"), table.monster("ogre")
    table.fight()
    table.use(ogre, "greatclub", bo, dice=[6])
    table.answer(ada, "cutting-words", dice=[3])

    assert table.last(AttackRolled).outcome == "miss"


def test_preserve_life_heals_to_half_until_its_pool_is_dry(table):
    ada = having(table, "Cleric 3", "Channel Divinity (Cleric), Preserve Life")
    bo = table.character("Bo")
    table.damage(ada, 50)
    table.damage(bo, 16)

    table.use(ada, "preserve-life")
    table.use(ada, "share-life", bo, ada)

    assert (table.hp(bo), table.hp(ada)) == (10, 19)


def test_supreme_healing_rolls_nothing(table):
    ada = having(table, "Cleric 17", "Supreme Healing", spells="Cure Wounds")
    table.damage(ada, 50)
    table.use(ada, "cure-wounds")
    assert table.hp(ada) == 10 + 16 + 3


def test_lay_on_hands_pays_only_for_what_it_restores(table):
    ada = having(table, "Paladin 4", "Lay on Hands")
    table.damage(ada, 7)
    table.use(ada, "lay-on-hands")
    assert (table.hp(ada), table.left(ada, "lay-on-hands")) == (60, 13)


@pytest.mark.parametrize(
    ("classes", "feature"),
    [("Sorcerer 6", "Elemental Affinity (Fire)"), ("Wizard 10", "Empowered Evocation")],
)
def test_a_spell_adds_its_bonus_to_one_roll(table, classes, feature):
    ada = having(table, classes, feature, spells="Scorching Ray")
    ogre = table.monster("ogre")
    table.use(ada, "scorching-ray", ogre, dice=[15, 1, 1] * 3)
    assert table.hp(ogre) == OGRE - 6 - 3


def test_overchannel_is_free_once_and_then_hurts(table):
    ada = having(table, "Wizard 14", "Overchannel", spells="Burning Hands")
    ogre = table.monster("ogre")
    for dice, left in (([1], (OGRE - 18, 60)), ([1, 5, 6], (OGRE - 36, 49))):
        table.use(ada, "overchannel")
        table.use(ada, "burning-hands", ogre, dice=dice)
        assert (table.hp(ogre), table.hp(ada)) == left

    table.use(ada, "burning-hands", ogre, dice=[1] * 4)
    assert (table.hp(ogre), table.hp(ada)) == (OGRE - 39, 49)


def test_distant_and_twinned_spells_stretch_one_casting(table):
    ada = having(
        table, "Sorcerer 5", "Font of Magic, Distant Spell, Twinned Spell", spells="Hold Person"
    )
    foes = [table.monster("bandit") and f"Bandit {n}" for n in (1, 2)]
    table.use(ada, "distant-spell")
    table.use(ada, "twinned-spell")

    table.use(ada, "hold-person", *foes, distance=120, dice=[1, 1])

    with pytest.raises(Refused, match="reaches 60 ft"):
        table.use(ada, "hold-person", foes[0], distance=120)


def test_transmuted_spell_gets_past_an_immunity(table):
    ada = having(table, "Sorcerer 2", "Font of Magic, Transmuted Spell", spells="Fire Bolt")
    magmin = table.monster("magmin")
    table.use(ada, "transmuted-spell", choice="cold")
    table.use(ada, "fire-bolt", magmin, dice=[15, 5])
    assert table.hp(magmin) == 13 - 5


def test_savage_attacker_rolls_twice_once_in_a_turn_and_great_weapons_floor_each_die(table):
    features = "Savage Attacker, Great Weapon Fighting, Extra Attack"
    ada, ogre = having(table, "Fighter 5", features, gear="Greatsword"), table.monster("ogre")
    table.fight(ada)

    table.attack(ada, "greatsword", ogre, dice=[15, 1, 1, 2, 6])
    table.attack(ada, "greatsword", ogre, dice=[15, 1, 1])

    assert table.hp(ogre) == OGRE - 12 - 9


def test_tactical_master_puts_sap_in_place_of_topple(table):
    ada = having(table, "Fighter 9", "Tactical Master", gear="Maul", masteries="Maul")
    ogre = table.monster("ogre")
    table.use(ada, "tactical-master", choice="sap")

    table.attack(ada, "maul", ogre, dice=[15, 1, 1])

    assert table.effects(ogre) == ["Sapped"]


def test_two_cunning_strikes_cost_a_die_each(table):
    features = "Sneak Attack, Cunning Strike, Improved Cunning Strike"
    ada, ogre = having(table, "Rogue 11", features, gear="Dagger"), table.monster("ogre")
    table.fight(ada)
    table.use(ada, "cunning-strike", choice="trip")
    table.use(ada, "second-cunning-strike", choice="poison")

    table.use(ada, "dagger", ogre, tags=["advantage"], dice=[15, 15, *[1] * 5, 1, 1])

    assert {"Prone", "Poisoned"} <= {*table.effects(ogre)}


def test_steady_aim_is_refused_after_moving_and_elusive_takes_advantage_away(table):
    ada, ogre = having(table, "Rogue 18", "Steady Aim, Elusive"), table.monster("ogre")
    table.fight(ada)
    table.play(ada, Move(to=ogre))
    with pytest.raises(Refused, match="no movement"):
        table.use(ada, "steady-aim")
    table.next_turn()

    assert table.attack(ogre, "greatclub", ada, tags=["advantage"], dice=[2]).roll.mode == "normal"


def test_relentless_endurance_does_not_stop_a_blow_that_kills_outright(table):
    ada = table.character("Ada", features="Relentless Endurance")
    table.damage(ada, 40)
    assert table[ada].health.word == "dead"


def test_uncanny_metabolism_is_offered_on_initiative(table):
    ada = having(table, "Monk 2", "Monk's Focus, Uncanny Metabolism")
    table.damage(ada, 20)
    table.monster("ogre")
    table.play(ada, JoinFight(), [10])

    table.answer(ada, "uncanny-metabolism", dice=[4])

    assert table.hp(ada) == 46


def test_a_pact_familiar_replaces_the_one_before(table):
    ada = having(table, "Warlock 1", "Pact of the Chain")
    table.use(ada, "pact-of-the-chain", choice="owl")
    table.use(ada, "pact-familiar", choice="imp")

    assert table.hp("Imp") == 21
    with pytest.raises(Refused):
        table.hp("Owl")


def test_a_potent_cantrip_deals_half_on_a_miss(table):
    ada, ogre = (
        having(table, "Wizard 5", "Potent Cantrip", spells="Fire Bolt"),
        table.monster("ogre"),
    )
    table.use(ada, "fire-bolt", ogre, dice=[2, 4, 5])
    assert table.hp(ogre) == OGRE - 4


def test_reckless_attack_comes_before_the_first_attack(table):
    ada, ogre = having(table, "Barbarian 2", "Reckless Attack"), table.monster("ogre")
    table.fight(ada)
    table.attack(ada, "unarmed-strike", ogre, dice=[2])
    with pytest.raises(Refused, match="first attack"):
        table.use(ada, "reckless-attack")


@pytest.mark.parametrize(
    ("classes", "feature", "regained"),
    [("Druid 6", "Natural Recovery", 3), ("Wizard 4", "Arcane Recovery", 2)],
)
def test_a_short_rest_recovers_the_slot_levels_of_the_srds_examples(
    table, classes, feature, regained
):
    ada = having(table, classes, feature, spells="Longstrider")
    for _ in range(4):
        table.use(ada, "longstrider")
    table.rest(ada, "short")
    assert table.left(ada, "slot-1") == regained


def test_the_sheet_shows_a_bonus_to_a_cantrips_damage(table):
    ada = having(table, "Sorcerer 6", "Elemental Affinity (Fire)", spells="Fire Bolt")
    assert ("2d10 + 3", "fire") in [part for line in table[ada].attacks for part in line.damage]


def test_disciple_of_life_adds_to_each_target_by_the_slots_level(table):
    ada = having(table, "Cleric 7", "Disciple of Life", spells="Mass Healing Word")
    bo = table.character("Bo")
    table.damage(ada, 50)
    table.damage(bo, 15)
    table.use(ada, "mass-healing-word", ada, bo, dice=lambda _sides: 1)
    assert (table.hp(ada), table.hp(bo)) == (10 + 5 + 5, 5 + 5 + 5)


@pytest.mark.parametrize(("die", "left"), [(2, 3), (1, 2)])
def test_spell_recall_keeps_the_slot_when_the_die_shows_its_level(table, die, left):
    ada = having(table, "Wizard 19", "Boon of Spell Recall", spells="Blur")
    table.use(ada, "blur", dice=[die])
    assert table.left(ada, "slot-2") == left


def test_a_grappler_has_advantage_on_the_one_it_holds(table):
    ada, ogre = having(table, "Fighter 4", "Grappler", gear="Dagger"), table.monster("ogre")
    table.use(ada, "grapple", ogre, dice=[1])
    assert table.attack(ada, "dagger", ogre, dice=[1, 2]).roll.mode == "advantage"
