import pytest

from innkeep_rules.kernel import Refused
from innkeep_rules.systems import attacks, checks, inventory, powers
from innkeep_rules.systems.turns import Round
from tests.table import GM

STRONG = "16 10 10 10 10 10"


@pytest.fixture
def duel(table):
    """Ada has Athletics +5. The goblin has Athletics -1 and Acrobatics +2."""
    ada = table.character("Ada", scores=STRONG, skills="Athletics")
    goblin = table.monster("Goblin")
    table.fight(ada)
    return ada, goblin


@pytest.mark.parametrize(("die", "held"), [(7, False), (8, True)])
def test_a_grapple_is_a_contest_in_which_a_tie_changes_nothing(table, duel, die, held):
    ada, goblin = duel

    table.use(ada, "grapple", goblin, dice=[10, die])

    rolled = [(e.creature.name, e.kind.subject, e.roll.total) for e in table.all(checks.TestRolled)]
    assert rolled == [(goblin, "acrobatics", 12), (ada, "athletics", die + 5)]
    assert table.speed(goblin) == (0 if held else 30)


@pytest.mark.parametrize(("die", "speed"), [(13, 0), (14, 30)])
def test_an_escape_is_a_contest_against_the_grapplers_athletics(table, duel, die, speed):
    ada, goblin = duel
    table.use(ada, "grapple", goblin, dice=[1, 20])
    table.next_turn()

    table.use(goblin, "escape", dice=[10, die])

    assert table.speed(goblin) == speed


def test_a_monsters_hold_is_escaped_against_its_dc(table):
    ada, crab = table.character("Ada"), table.monster("Giant Crab")
    table.fight(ada)
    table.use(crab, "claw", ada, dice=[15, 1], override=True)
    assert table.speed(ada) == 0

    table.use(ada, "escape", dice=[11])

    assert (table.last(checks.TestRolled).dc, table.speed(ada)) == (11, 30)


def test_a_shove_is_a_contest(table, duel):
    ada, goblin = duel

    table.use(ada, "shove", goblin, choice="prone", dice=[10, 8])

    assert table.effects(goblin) == ["Prone"]


def test_the_grappled_attack_anyone_without_disadvantage(table, duel):
    ada, goblin = duel
    bo = table.character("Bo")
    table.use(ada, "grapple", goblin, dice=[1, 20])
    table.next_turn()

    assert table.attack(goblin, "scimitar", bo, dice=[2], distance=5).roll.faces == (2,)


def test_dragging_halves_speed_on_top_of_difficult_terrain(table, duel):
    ada, goblin = duel
    table.lay(B2=ada, A2=goblin)
    table.paint("C1:C12", "rough")
    table.use(ada, "grapple", goblin, dice=[1, 20])

    table.move(ada, "D2")

    assert table.record(Round, table.scene).moved == 20 + 10


def test_an_allys_space_is_difficult_terrain(table, duel):
    ada, goblin = duel
    table.lay(rows=1, A1=ada, B1=table.character("Bo"), T1=goblin)

    table.move(ada, "C1")

    assert table.record(Round, table.scene).moved == 10 + 5


def test_a_helpless_enemy_still_bars_the_way(table, duel):
    ada, goblin = duel
    table.lay(rows=1, A1=ada, B1=goblin)
    table.effect(goblin, "Stunned")

    with pytest.raises(Refused):
        table.move(ada, "C1")


@pytest.mark.parametrize(("who", "dice"), [("Ada", [2]), ("Goblin 1", [19, 2])])
def test_a_heavy_weapon_hinders_the_small_and_not_the_weak(table, who, dice):
    table.character("Ada", scores="8 10 10 10 10 10")
    table.monster("Goblin")
    ogre = table.monster("Ogre")
    table.play(GM, inventory.GiveItem(targets=[who], item="Greatsword"))

    table.play(GM, powers.Act(actor=who, power="greatsword", targets=[ogre], override=True), dice)

    assert table.last(attacks.AttackRolled).roll.die == 2


def test_there_is_no_weapon_mastery(table):
    with pytest.raises(Refused, match="no weapon mastery"):
        table.character("Bo", masteries="Greatsword")
    ada, ogre = table.pregen("Ada", "Fighter"), table.monster("Ogre")
    table.fight(ada)

    table.attack(ada, "longsword", ogre, dice=[15, 4])

    assert (table.hp(ogre), table.effects(ogre)) == (59 - 7, [])


def test_an_untrained_shield_protects_but_stops_spells(table):
    ada = table.character("Ada", "Wizard 1", gear="Shield", spells="Mage Armor")

    assert table.ac(ada) == 12
    with pytest.raises(Refused, match="because of Shield"):
        table.use(ada, "mage-armor", ada)


def test_a_healing_potion_takes_the_action(table):
    ada, ogre = table.pregen("Ada", "Fighter"), table.monster("Ogre")
    table.damage(ada, 10)
    table.fight(ada)

    table.use(ada, "potion-of-healing", ada, dice=[1, 2])

    assert table.hp(ada) == 2 + 5
    with pytest.raises(Refused, match="no action left"):
        table.use(ada, "longsword", ogre)


@pytest.mark.parametrize(("die", "effects"), [(12, []), (13, ["Hidden"])])
def test_hiding_is_against_the_keenest_enemys_passive_perception(table, die, effects):
    ada = table.character("Ada")
    table.monster("Ogre")
    table.monster("Wolf")
    table.fight(ada)

    table.use(ada, "hide", dice=[die])

    assert table.effects(ada)[:1] == effects


def test_great_weapon_fighting_rolls_ones_and_twos_again_once(table):
    ada = table.character("Ada", scores=STRONG, gear="Greatsword", features="Great Weapon Fighting")
    ogre = table.monster("Ogre")
    table.fight(ada)

    table.attack(ada, "greatsword", ogre, dice=[15, 2, 3, 1])

    assert table.hp(ogre) == 59 - (1 + 3 + 3)


@pytest.mark.parametrize(("gear", "lost"), [("Longsword, Shield", 4 + 3 + 2), ("Longsword", 4 + 3)])
def test_dueling_adds_2_to_a_weapon_in_one_hand(table, gear, lost):
    ada = table.character("Ada", scores=STRONG, gear=gear, features="Dueling")
    ogre = table.monster("Ogre")
    table.fight(ada)

    table.attack(ada, "longsword", ogre, dice=[15, 4])

    assert table.hp(ogre) == 59 - lost


def test_a_rage_lasts_through_a_turn_only_after_an_attack_or_a_wound(table):
    ada, ogre = table.character("Ada", "Barbarian 1", features="Rage"), table.monster("Ogre")
    table.fight(ada)
    table.use(ada, "rage")
    table.attack(ada, "unarmed-strike", ogre, dice=[2])
    table.next_turn()
    table.damage(ada, 4, "slashing")
    table.next_turn()
    table.next_turn()
    assert (table.hp(ada), table.effects(ada)) == (18, ["Raging"])

    table.next_turn()
    table.next_turn()

    assert table.effects(ada) == []


def test_divine_smite_is_no_spell_and_rides_on_every_hit_once(table):
    ada = table.character("Ada", "Paladin 5", gear="Mace", features="Divine Smite, Extra Attack")
    ogre = table.monster("Ogre")
    table.fight(ada)

    table.use(ada, "mace", ogre, dice=[15])
    table.answer(ada, "divine-smite-2", dice=[1, 2, 2, 2])
    table.use(ada, "mace", ogre, dice=[15])
    table.answer(ada, "divine-smite", dice=[1, 2, 2])

    assert (table.hp(ogre), table.left(ada, "slot-1"), table.left(ada, "slot-2")) == (47, 3, 1)
