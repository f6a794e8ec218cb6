"""The spells that leave an area behind, or drive creatures about, on a map."""

import pytest

from innkeep_rules.kernel import Refused
from innkeep_rules.systems.checks import TestRolled
from innkeep_rules.systems.fights import JoinFight
from innkeep_rules.systems.positions import Moved
from innkeep_rules.systems.vitals import Damaged


def duel(table, spells, at="K5", foe="gladiator"):
    """Ada on A5, at DC 17, and a foe with a Speed of 30, in a corridor on Ada's turn."""
    ada = table.character("Ada", "Wizard 17", 99, scores="10 10 10 16 10 10", spells=spells)
    foe = table.monster(foe)
    table.fight(ada)
    table.lay(A5=ada, **{at: foe})
    table.paint("A4:T4, A6:T6", "solid")
    return ada, foe


def ones(_sides):
    return 1


def test_spike_growth_cuts_for_every_5_feet(table):
    ada, foe = duel(table, "Spike Growth", "L5")
    table.use(ada, "spike-growth", "G5")
    table.next_turn()
    table.move(foe, "I5", dice=ones)
    assert ([blow.amount for blow in table.all(Damaged)], table.last(Moved).feet) == ([2] * 3, 30)


def test_cloudkill_drifts_onto_a_creature_until_a_wind_clears_it(table):
    ada, foe = duel(table, "Cloudkill", "L5")
    bo = table.character("Bo", "Druid 3", spells="Gust of Wind")
    table.use(ada, "cloudkill", "G5")
    table.next_turn()
    table.next_turn(ones)
    assert table.last(Damaged).creature.name == foe
    table.play(bo, JoinFight(), [10])
    table.place(bo, "B5")
    table.next_turn()
    table.use(bo, "gust-of-wind", "C5", dice=lambda sides: sides)
    assert table.effects(ada) == []


def test_sunburst_ends_only_the_darkness_that_it_reaches(table):
    ada, bo = (table.character(n, "Wizard 20", spells="Darkness, Sunburst") for n in ("Ada", "Bo"))
    table.lay(columns=50, A1=ada, A2=bo)
    table.use(bo, "darkness", "F1")
    table.use(ada, "sunburst", "AD1", preview=False)
    assert table.effects(bo) == ["Concentrating on Darkness"]
    table.use(ada, "sunburst", "S1", preview=False)
    assert table.effects(bo) == []


def test_a_wall_of_force_stops_feet_and_spells(table):
    ada, foe = duel(table, "Wall of Force, Fire Bolt")
    table.use(ada, "wall-of-force", "F5")
    table.next_turn()
    with pytest.raises(Refused):
        table.move(foe, "E5")
    table.next_turn()
    with pytest.raises(Refused, match="Total Cover"):
        table.use(ada, "fire-bolt", foe)


def test_ice_storm_leaves_rough_ground_for_a_round(table):
    ada, foe = duel(table, "Ice Storm", "L5")
    table.use(ada, "ice-storm", "G5", preview=False)
    table.next_turn()
    table.move(foe, "K5")
    assert table.last(Moved).feet == 10
    table.next_turn()
    table.next_turn()
    table.move(foe, "J5")
    assert table.last(Moved).feet == 5


def test_an_earthquake_shakes_again_as_its_casters_turn_ends(table):
    ada, foe = duel(table, "Earthquake", "T5")
    table.lay(columns=60, A5=ada, AD5=foe)
    table.use(ada, "earthquake", foe, dice=[20])
    table.next_turn([1])
    assert "Prone" in table.effects(foe)


def test_a_faithful_hound_bites_as_its_casters_turn_starts(table):
    ada, foe = duel(table, "Faithful Hound", "F5")
    table.use(ada, "faithful-hound", "E5")
    table.next_turn()
    table.next_turn(ones)
    assert (table.last(Damaged).creature.name, table.last(Damaged).amount) == (foe, 4)


def test_a_flaming_sphere_rolls_up_to_a_creature_and_burns_as_its_turn_ends(table):
    ada, foe = duel(table, "Flaming Sphere")
    table.use(ada, "flaming-sphere", "E5")
    table.use(ada, "roll-sphere", "J5")
    table.next_turn()
    table.next_turn(ones)
    assert (table.last(Damaged).creature.name, table.last(TestRolled).dc) == (foe, 17)


def test_a_globe_keeps_out_lesser_spells_from_outside(table):
    spells = "Globe of Invulnerability, Fire Bolt, Chain Lightning"
    ada, bo = (table.character(name, "Wizard 17", spells=spells) for name in ("Ada", "Bo"))
    table.lay(A5=ada, K5=bo)
    table.use(ada, "globe-of-invulnerability", "A5")
    table.use(bo, "fire-bolt", ada)
    assert table.hp(ada) == 20
    table.use(bo, "chain-lightning", ada, dice=ones)
    assert table.hp(ada) == 10


@pytest.mark.parametrize(("spell", "choice"), [("fear", ""), ("command", "flee")])
def test_a_creature_that_is_put_to_flight_dashes_away(table, spell, choice):
    ada, foe = duel(table, "Fear, Command", "C5")
    table.use(ada, spell, foe, choice=choice, dice=[1])
    table.next_turn()
    assert table.square(foe) == "O5"


def test_a_creature_told_to_approach_does(table):
    ada, foe = duel(table, "Command", "F5")
    table.use(ada, "command", foe, choice="approach", dice=[1])
    table.next_turn()
    assert (table.square(foe), table.current) == ("B5", ada)


def test_dissonant_whispers_spends_the_reaction_on_running(table):
    ada, foe = duel(table, "Dissonant Whispers", "C5")
    table.use(ada, "dissonant-whispers", foe, dice=ones)
    assert table.square(foe) == "I5"


def test_a_warding_bond_breaks_beyond_60_feet(table):
    ada, bo = table.character("Ada", "Cleric 3", spells="Warding Bond"), table.character("Bo")
    table.lay(A5=ada, B5=bo)
    table.use(ada, "warding-bond", bo)
    table.move(bo, "M5")
    assert table.effects(bo) == ["Warding Bond"]
    table.move(bo, "N5")
    assert table.effects(bo) == []


def test_holy_aura_guards_only_those_within_30_feet(table):
    ada = table.character("Ada", "Cleric 15", spells="Holy Aura")
    bo, cy = table.character("Bo"), table.character("Cy")
    table.lay(A5=ada, G5=bo, H5=cy)
    table.use(ada, "holy-aura")
    assert ["In Holy Aura" in table.effects(name) for name in (ada, bo, cy)] == [True, True, False]
