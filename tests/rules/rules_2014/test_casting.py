import pytest

from innkeep_rules.kernel import Refused
from innkeep_rules.systems import checks, powers, visitors, vitals
from innkeep_rules.vocabulary import StatBlock
from tests.table import GM

WISE = "10 10 10 10 16 10"


def low(_sides):
    return 1


@pytest.fixture
def cleric(table):
    spells = "Healing Word, Cure Wounds, Sacred Flame, Guiding Bolt, Shillelagh"
    ada = table.character("Ada", "Cleric 5", hp=50, scores=WISE, spells=spells, gear="Club")
    table.damage(ada, 40)
    table.monster("Ogre")
    table.fight(ada)
    return ada


@pytest.mark.parametrize(
    ("spell", "level", "dice"),
    [("cure-wounds", 1, [8]), ("cure-wounds", 2, [8, 8]), ("healing-word", 1, [4])],
)
def test_healing_spells_roll_one_die_for_each_level(table, cleric, spell, level, dice):
    table.use(cleric, spell, cleric, level=level, dice=dice)

    assert table.hp(cleric) == 10 + sum(dice) + 3


@pytest.mark.parametrize(
    "spells",
    [
        ("healing-word", "cure-wounds"),
        ("cure-wounds", "healing-word"),
        ("shillelagh", "cure-wounds"),
    ],
)
def test_a_bonus_action_spell_shares_a_turn_with_no_other_spell(table, cleric, spells):
    table.use(cleric, spells[0], cleric, dice=low)

    with pytest.raises(Refused, match="only a cantrip that takes an action"):
        table.use(cleric, spells[1], cleric)


def test_a_bonus_action_spell_goes_with_an_action_cantrip(table, cleric):
    table.use(cleric, "healing-word", cleric, dice=[1])

    table.use(cleric, "sacred-flame", "Ogre 1", dice=[1, 4, 4])

    assert table.hp("Ogre 1") == 59 - 8


def test_two_slots_can_be_spent_in_one_turn(table):
    ada = table.character(
        "Ada", "Wizard 3 / Fighter 2", spells="Magic Missile", features="Action Surge"
    )
    ogre = table.monster("Ogre")
    table.fight(ada)

    table.use(ada, "magic-missile", ogre, dice=[1])
    table.use(ada, "action-surge")
    table.use(ada, "magic-missile", ogre, dice=[1])

    assert (table.hp(ogre), table.left(ada, "slot-1")) == (59 - 12, 2)


@pytest.mark.parametrize(
    ("classes", "slots"),
    [
        ("Paladin 3 / Sorcerer 2", [4, 2]),
        ("Paladin 1", []),
        ("Paladin 5 / Fighter 4", [4, 2]),
        ("Paladin 5 / Ranger 1", [4, 2]),
        ("Paladin 3 / Ranger 3", [3]),
        ("Ranger 4 / Wizard 3", [4, 3, 2]),
    ],
)
def test_half_casters_round_down_when_they_multiclass(table, classes, slots):
    ada = table.character("Ada", classes)

    assert [pool.max for pool in table[ada].pools if pool.slot] == slots


@pytest.mark.parametrize(("die", "countered"), [(None, True), (10, False), (11, True)])
def test_counterspell_is_sure_up_to_its_level_and_the_lost_slot_is_spent(rivals, die, countered):
    table, level = rivals, 4 if die else 3
    table.use("Mage 1", "magic-missile", "Ada", level=level)

    table.answer("Ada", "counterspell", dice=lambda sides: die if sides == 20 else 1)

    rolled = [(e.creature.name, e.kind.ability, e.dc) for e in table.all(checks.TestRolled)]
    assert rolled == [("Ada", "cha", 14)] * bool(die)
    assert bool(table.all(powers.PowerFailed)) == countered == (not table.all(vitals.Damaged))
    assert not any(each.slot_kept for each in table.all(powers.PowerFailed))
    assert table.left("Mage 1", f"slot-{level}") == 0


@pytest.fixture
def rivals(table):
    table.character("Ada", "Sorcerer 5", scores="10 10 10 20 10 16", spells="Counterspell")
    mage = StatBlock(
        name="Mage", hp=9, spells="magic-missile", slots=(0, 0, 1, 1), spell_ability="int"
    )
    table.play(
        GM, visitors.AddVisitors(block=mage, left=visitors.LeftToTheGm(saved_as="", parts=())), [1]
    )
    table.fight("Ada")
    table.next_turn()
    return table


def test_sleep_takes_the_weakest_first_until_its_roll_runs_out(table):
    ada = table.pregen("Ada", "Wizard")
    foes = [table.monster(each) for each in ("Wolf", "Skeleton", "Goblin", "Scout", "Mastiff")]
    table.fight(ada)

    table.use(ada, "sleep", *foes, dice=[8, 8, 4, 2, 1])

    assert [foe for foe in foes if table.effects(foe)] == ["Wolf 1", "Goblin 1", "Mastiff 1"]
    table.damage("Wolf 1", 1)
    assert table.effects("Wolf 1") == ["Prone"]


def test_spirit_guardians_strike_as_a_turn_starts_and_not_as_they_appear(table):
    ada = table.character("Ada", "Cleric 5", spells="Spirit Guardians")
    ogre = table.monster("Ogre")
    table.fight(ada)
    table.lay(B2=ada, C2=ogre)
    table.use(ada, "spirit-guardians")

    table.next_turn(dice=[1, 3, 4, 5])

    assert table.hp(ogre) == 59 - 12


def test_spiritual_weapon_needs_no_concentration(table):
    ada = table.character("Ada", "Cleric 7", spells="Spiritual Weapon, Bless")
    table.use(ada, "bless", ada)
    ogre = table.monster("Ogre")
    table.fight(ada)

    table.use(ada, "spiritual-weapon", ogre, level=4, dice=[15, 1, 3, 4])
    table.next_turn()
    table.next_turn()
    table.use(ada, "spectral-strike", ogre, dice=[15, 1, 1, 1])

    assert table.hp(ogre) == 59 - 7 - 2
    assert "Concentrating on Bless" in table.effects(ada)


def test_guidance_adds_its_die_to_one_check_of_any_kind(table):
    ada = table.pregen("Ada", "Cleric")
    table.use(ada, "guidance", ada)

    assert table.roll(ada, "stealth", [9, 9, 2], dc=11).success
    assert table.effects(ada) == []
