"""Stories for the trickier spells from cantrips to level 3."""

import pytest

from innkeep_rules.kernel import Refused
from innkeep_rules.systems.checks import TestRolled
from innkeep_rules.systems.inventory import GiveItem
from innkeep_rules.systems.powers import Move
from innkeep_rules.systems.vitals import Damaged
from tests.table import GM


def duel(table, spells, classes="Wizard 5", **numbers):
    """Ada, at +6 to hit and DC 14, and an ogre of AC 11, on Ada's turn."""
    ada = table.character("Ada", classes, 60, scores="10 10 10 16 10 10", spells=spells, **numbers)
    ogre = table.monster("ogre")
    table.fight(ada)
    return ada, ogre


def next_round(table):
    table.next_turn()
    table.next_turn()


def dealt(table):
    return [blow.amount for blow in table.all(Damaged)]


def test_guidance_helps_only_the_chosen_skill(table):
    ada, _ = duel(table, "Guidance")
    table.use(ada, "guidance", choice="stealth")
    assert table.roll(ada, "stealth", [10, 3]).roll.total == 13
    assert table.roll(ada, "acrobatics", [10]).roll.total == 10


@pytest.mark.parametrize(
    ("level", "dice"), [(1, [8]), (5, [10]), (11, [12]), (17, [6, 6])], ids=str
)
def test_shillelaghs_die_grows(table, level, dice):
    ada, ogre = duel(table, "Shillelagh", f"Wizard {level}")
    table.play(GM, GiveItem(targets=[ada], item="Club"))
    table.use(ada, "shillelagh")
    table.use(ada, "club", ogre, dice=lambda sides: 15 if sides == 20 else sides)
    assert dealt(table) == [sum(dice) + 3]


def test_true_strike_is_one_weapon_attack_with_the_casters_ability(table):
    ada, ogre = duel(table, "True Strike", gear="Dagger")
    table.use(ada, "true-strike", choice="radiant")
    assert table.attack(ada, "dagger", ogre, dice=[10, 2, 5]).roll.total == 16
    assert dealt(table) == [2 + 3 + 5]
    assert {part.type for part in table.last(Damaged).parts} == {"radiant"}
    with pytest.raises(Refused, match="no action left"):
        table.use(ada, "dagger", ogre)


def test_shocking_grasp_lets_the_caster_walk_away(table):
    ada, ogre = duel(table, "Shocking Grasp")
    table.use(ada, "shocking-grasp", ogre, dice=[10, 1, 1])
    table.play(ada, Move(to="away"))
    assert table.hp(ada) == 60


def test_resistance_takes_a_d4_off_once_a_turn(table):
    bo = table.character("Bo")
    ada, _ = duel(table, "Resistance")
    table.use(ada, "resistance", bo, choice="fire")
    table.damage(bo, 5, "fire", dice=[3])
    table.damage(bo, 5, "fire")
    assert table.hp(bo) == 13


def test_charm_person_is_harder_in_a_fight_and_ends_with_the_casters_damage(table):
    ada, _ = duel(table, "Charm Person, Magic Missile")
    bandit = table.monster("bandit")
    table.use(ada, "charm-person", bandit, dice=[2, 3])
    table.damage(bandit, 1)
    assert table.effects(bandit) == ["Charm Person", "Charmed"]
    for _ in range(3):
        table.next_turn()
    table.use(ada, "magic-missile", bandit, dice=[1])
    assert table.effects(bandit) == []


def test_a_creature_told_to_grovel_falls_and_loses_one_turn(table):
    ada, ogre = duel(table, "Command")
    table.use(ada, "command", ogre, choice="grovel", dice=[1])
    table.next_turn()
    assert (table.current, table.effects(ogre)) == (ada, ["Prone"])


def test_a_large_creature_has_advantage_against_ensnaring_strike(table):
    ada, ogre = duel(table, "Ensnaring Strike", gear="Dagger")
    table.use(ada, "dagger", ogre, dice=[15])
    table.answer(ada, "ensnaring-strike", level=2, dice=[1, 2, 4])
    table.next_turn(dice=[3, 4])
    assert dealt(table) == [7]
    table.use(ogre, "break-free", dice=[10])
    assert table.effects(ogre) == table.effects(ada) == []


def test_goodberry_gives_ten_berries_each_time(table):
    ada = table.character("Ada", "Druid 1", spells="Goodberry")
    table.damage(ada, 15)
    for _ in range(2):
        table.use(ada, "goodberry")
        assert table.left(ada, "goodberries") == 10
        table.use(ada, "eat-a-berry")
    assert table.hp(ada) == 7


def test_hellish_rebuke_answers_a_blow(table):
    ada, ogre = duel(table, "Hellish Rebuke")
    table.next_turn()
    table.use(ogre, "unarmed-strike", ada, dice=[15])
    table.answer(ada, "hellish-rebuke", level=2, dice=[1, 5, 5, 5])
    assert dealt(table) == [15]


def test_damage_gives_a_save_with_advantage_against_hideous_laughter(table):
    ada, ogre = duel(table, "Hideous Laughter")
    table.use(ada, "hideous-laughter", ogre, dice=[1])
    table.next_turn(dice=[1])
    table.damage(ogre, 1, dice=[1, 20])
    assert (table.effects(ogre), table.effects(ada)) == (["Prone"], [])


def test_ice_knife_attacks_the_first_target_and_bursts_on_all(table):
    ada = table.character("Ada", "Wizard 5", spells="Ice Knife")
    bo, cy = table.character("Bo", hp=40), table.character("Cy", hp=40)
    for _ in range(2):
        table.use(ada, "ice-knife", bo, cy, dice=[2, 3, 15, 7, 1, 1])
        assert dealt(table) == [7, 5, 5]


def test_searing_smite_burns_until_a_save(table):
    ada, ogre = duel(table, "Searing Smite", gear="Dagger")
    table.use(ada, "dagger", ogre, dice=[15])
    table.answer(ada, "searing-smite", dice=[2, 6])
    assert dealt(table) == [8]
    table.next_turn(dice=[4, 20])
    assert (dealt(table), table.effects(ogre)) == ([4], [])


def test_acid_arrow_burns_later_on_a_hit_and_splashes_on_a_miss(table):
    ada, ogre = duel(table, "Acid Arrow")
    table.use(ada, "acid-arrow", ogre, dice=[10, 1, 1, 1, 1])
    table.next_turn()
    table.next_turn(dice=[3, 3])
    assert dealt(table) == [6]
    table.use(ada, "acid-arrow", ogre, dice=[1, 4, 4, 4, 3])
    assert (dealt(table), table.effects(ogre)) == ([7], [])


def test_dragons_breath_uses_the_casters_dc_and_slot(table):
    bo, cy = table.character("Bo"), table.character("Cy")
    ada = table.character("Ada", "Wizard 5", scores="10 10 10 16 10 10", spells="Dragon's Breath")
    table.use(ada, "dragons-breath", bo, choice="cold", level=3)
    table.use(bo, "exhale", cy, dice=[13, 1, 2, 3, 4])
    assert (table.last(TestRolled).dc, dealt(table)) == (14, [10])


def test_a_spell_cast_from_invisibility_still_has_advantage(table):
    ada, ogre = duel(table, "Invisibility, Fire Bolt")
    table.use(ada, "invisibility")
    next_round(table)
    assert table.attack(ada, "fire-bolt", ogre, dice=[1, 2]).roll.mode == "advantage"
    assert table.effects(ada) == []


def test_mirror_image_loses_a_duplicate_for_each_hit_that_it_turns(table):
    ada, bo = table.character("Ada", "Wizard 3", spells="Mirror Image"), table.character("Bo")
    table.use(ada, "mirror-image")
    for dice, outcome in [([1, 1, 3], "miss"), ([2, 2], "hit"), ([6, 1], "miss"), ([3], "miss")]:
        assert table.attack(bo, "unarmed-strike", ada, dice=[15, *dice]).outcome == outcome
    assert table.effects(ada) == []


def test_moonbeam_keeps_its_slot_until_concentration_ends(table):
    ada, ogre = duel(table, "Moonbeam")
    table.use(ada, "moonbeam", level=3)
    next_round(table)
    table.use(ada, "move-moonbeam", ogre, dice=[20, 4, 4, 4])
    assert dealt(table) == [6]
    table.use(ada, "end-concentration")
    next_round(table)
    assert table.effects(ada) == []


def test_seeing_through_a_phantasm_ends_the_spell(table):
    ada, ogre = duel(table, "Phantasmal Force")
    table.use(ada, "phantasmal-force", ogre, dice=[1])
    table.use(ada, "phantasm-strikes", ogre, dice=[2, 3])
    assert dealt(table) == [5]
    table.next_turn()
    table.use(ogre, "study-the-phantasm", dice=[20])
    assert table.effects(ada) == []


def test_silence_stops_verbal_spells_until_the_caster_leaves(table):
    ada = table.character("Ada", "Cleric 3", spells="Silence, Guidance")
    table.use(ada, "silence", ada)
    with pytest.raises(Refused, match="In Silence"):
        table.use(ada, "guidance", choice="arcana")
    table.play(ada, Move(to="away"))
    assert table.effects(ada) == ["Concentrating on Silence"]


def test_spiritual_weapon_strikes_again_with_the_same_numbers(table):
    ada, ogre = duel(table, "Spiritual Weapon")
    first = table.attack(ada, "spiritual-weapon", ogre, level=3, dice=[10, 1, 2])
    assert (first.roll.total, dealt(table)) == (16, [6])
    next_round(table)
    again = table.attack(ada, "spectral-strike", ogre, dice=[10, 1, 2])
    assert (again.roll.total, dealt(table)) == (16, [6])


def test_warding_bond_shares_damage_until_the_caster_drops(table):
    ada, bo = table.character("Ada", "Cleric 3", 5, spells="Warding Bond"), table.character("Bo")
    table.use(ada, "warding-bond", bo)
    table.damage(bo, 10, "fire")
    assert (table.hp(bo), table.hp(ada), table.effects(bo)) == (15, 0, [])


def test_a_web_catches_at_the_start_of_a_turn_with_the_casters_dc(table):
    ada, ogre = duel(table, "Web")
    table.use(ada, "web", ogre)
    table.next_turn(dice=[14])
    assert table.speed(ogre) == 0
    table.use(ogre, "break-free", dice=[10])
    assert (table.last(TestRolled).dc, table.effects(ogre)) == (14, ["In Web"])


def test_a_withering_curse_adds_to_the_casters_damage(table):
    ada, ogre = duel(table, "Bestow Curse, Fire Bolt")
    table.use(ada, "bestow-curse", ogre, choice="withering", dice=[1])
    next_round(table)
    table.use(ada, "fire-bolt", ogre, dice=[15, 1, 1, 8])
    assert dealt(table) == [2, 8]


def test_a_curse_from_a_level_5_slot_needs_no_concentration(table):
    ada, ogre = duel(table, "Bestow Curse, Remove Curse", "Wizard 9")
    table.use(ada, "bestow-curse", ogre, choice="poor-aim", level=5, dice=[1])
    assert table.effects(ada) == []
    table.next_turn()
    assert table.attack(ogre, "unarmed-strike", ada, dice=[20, 1]).outcome == "miss"
    table.next_turn()
    table.use(ada, "remove-curse", ogre)
    assert table.effects(ogre) == []


def test_a_cowering_curse_spends_the_action_on_dodge(table):
    ada, ogre = duel(table, "Bestow Curse")
    table.use(ada, "bestow-curse", ogre, choice="cowering", dice=[1])
    table.next_turn(dice=[1])
    assert "Dodging" in table.effects(ogre)
    with pytest.raises(Refused, match="Cowering"):
        table.use(ogre, "unarmed-strike", ada)


def test_blink_hides_the_caster_between_turns(table):
    ada, ogre = duel(table, "Blink")
    table.use(ada, "blink")
    table.next_turn(dice=[4])
    with pytest.raises(Refused, match="cannot be targeted"):
        table.use(ogre, "unarmed-strike", ada)
    table.next_turn()
    assert table.effects(ada) == ["Blink"]


def test_spirit_guardians_slow_and_strike_once_a_turn(table):
    ada, ogre = duel(table, "Spirit Guardians")
    table.use(ada, "spirit-guardians")
    table.next_turn()
    table.play(ogre, Move(to=ada), dice=[1, 2, 2, 2])
    assert (dealt(table), table.speed(ogre)) == ([6], 20)
    next_round(table)
    table.next_turn(dice=[20, 2, 2, 2])
    assert dealt(table) == [3]


def test_stinking_cloud_costs_one_turns_actions(table):
    ada, ogre = duel(table, "Stinking Cloud")
    table.use(ada, "stinking-cloud", ogre)
    table.next_turn(dice=[1])
    with pytest.raises(Refused, match="Retching"):
        table.use(ogre, "unarmed-strike", ada)
    table.next_turn()
    assert table.effects(ogre) == ["Heavily Obscured"]


def test_vampiric_touch_heals_half_each_time(table):
    ada, ogre = duel(table, "Vampiric Touch")
    table.damage(ada, 20)
    table.use(ada, "vampiric-touch", ogre, dice=[10, 3, 3, 3])
    next_round(table)
    table.use(ada, "siphon-life", ogre, dice=[10, 2, 2, 2])
    assert table.hp(ada) == 40 + 4 + 3
