import pytest

from innkeep_content import over_built_in
from innkeep_rules.kernel import Refused, Rules
from innkeep_rules.rulesets.d20 import D20_2014
from innkeep_rules.systems import checks, effects, fights, vitals
from tests.table import GM, Table


@pytest.mark.parametrize(
    ("level", "speed", "most", "save_dice"),
    [
        (1, 30, 44, [9]),
        (2, 15, 44, [9]),
        (3, 15, 44, [18, 9]),
        (4, 15, 22, [18, 9]),
        (5, 0, 22, [18, 9]),
    ],
)
def test_each_step_of_exhaustion_adds_to_those_below(table, level, speed, most, save_dice):
    ada = table.character("Ada", hp=44)
    for _ in range(level):
        table.effect(ada, "Exhaustion")

    assert (table.speed(ada), table[ada].health.max, table.hp(ada)) == (speed, most, most)
    assert table.roll(ada, "athletics", [18, 9]).roll.total == 9
    assert table.roll(ada, "wis save", save_dice).roll.total == 9


def test_the_third_step_of_exhaustion_spoils_attacks_and_the_sixth_kills(table):
    ada, ogre = table.character("Ada"), table.monster("Ogre")
    table.fight(ada)
    table.effect(ada, "Exhaustion", level=3)
    assert table.attack(ada, "unarmed-strike", ogre, dice=[19, 2]).roll.total == 4

    table.effect(ada, "Exhaustion", level=6)

    assert table[ada].health.word == "dead"


def test_no_item_undoes_the_halving_of_maximum_hp(tmp_path):
    (tmp_path / "charms.toml").write_text("""
        items.troll-tooth = { slot = "neck", modifiers = { stat = "max_hp", floor = 44 } }
        items.heart-ring = { slot = "ring", modifiers = { stat = "max_hp", bonus = 10 } }
    """)
    layer = over_built_in([tmp_path], D20_2014.id)
    table = Table(Rules(layer.registry, layer.catalogue))
    ada = table.character("Ada", hp=44, gear="Troll Tooth")
    bo = table.character("Bo", hp=44, gear="Heart Ring")
    for each in (ada, bo):
        table.effect(each, "Exhaustion", level=4)

    assert (table[ada].health.max, table[bo].health.max) == (22, 27)


def test_a_long_rest_takes_off_a_step_and_so_gives_the_whole_maximum_back(table):
    ada = table.character("Ada", hp=44)
    table.effect(ada, "Exhaustion", level=4)

    table.rest(ada, "long")

    assert (table.hp(ada), table.speed(ada)) == (44, 15)


@pytest.mark.parametrize(
    ("classes", "back"),
    [
        ("Fighter 8", {"hit-d10": 4}),
        ("Fighter 5", {"hit-d10": 2}),
        ("Fighter 1", {"hit-d10": 1}),
        ("Wizard 5 / Fighter 3", {"hit-d10": 3, "hit-d6": 1}),
    ],
)
def test_a_long_rest_returns_half_the_hit_dice(table, classes, back):
    ada = table.character("Ada", classes, hp=60)
    table.damage(ada, 57)
    table.rest(ada, "short", lambda _sides: 1, hit_dice=8)

    rested = table.rest(ada, "long")

    assert {pool: table.left(ada, pool) for pool in back} == back
    assert sum(amount for _, amount in rested.regained) == sum(back.values())
    assert table.hp(ada) == 60


def test_a_broken_long_rest_begins_again(table):
    ada = table.character("Ada")

    assert table.rest(ada, "long", interrupted_after="3 hours").still_needs is None


def test_the_concentration_dc_has_no_ceiling(table):
    ada = table.character("Ada", "Cleric 1", hp=200, spells="Bless")
    table.use(ada, "bless", ada)

    table.damage(ada, 100, dice=[20, 4])

    assert table.last(checks.TestRolled).dc == 50


def test_the_surprised_roll_one_die_and_lose_their_first_turn_and_reaction(table):
    ada = table.character("Ada", "Wizard 1", spells="Shield")
    table.play(GM, fights.AddMonsters(monster="Ogre"), [20])
    table.play(ada, fights.JoinFight(surprised=True), [10])
    table.next_turn()

    table.attack("Ogre 1", "greatclub", ada, dice=[5, 1, 1])
    assert (table.waiting, table.speed(ada)) == (False, 0)

    table.next_turn()
    assert table.last(fights.TurnSkipped).why == "Surprised"
    assert (table.current, table.speed(ada)) == ("Ogre 1", 30)
    table.use("Ogre 1", "greatclub", ada, dice=[5])
    assert table.waiting


def test_the_stunned_cannot_move(table):
    ada = table.character("Ada")
    table.effect(ada, "Stunned")

    assert table.speed(ada) == 0


def test_the_petrified_are_immune_to_poison_and_resist_the_rest(table):
    ada = table.character("Ada")
    table.effect(ada, "Petrified")

    table.damage(ada, 10, "poison")
    table.damage(ada, 10, "fire")

    assert table.hp(ada) == 15


@pytest.mark.parametrize("condition", ["Invisible", "Incapacitated"])
def test_no_condition_changes_initiative(table, condition):
    ada = table.character("Ada")
    table.effect(ada, condition)
    table.monster("Ogre")

    table.play(ada, fights.JoinFight(), [7])

    assert table.last(fights.FighterJoined).roll.faces == (7,)


def test_inspiration_is_advantage_on_one_roll_and_never_a_reroll(table):
    ada = table.character("Ada")
    table.effect(ada, "Inspiration")
    table.roll(ada, "athletics", [2], dc=15)
    assert not table.waiting

    table.use(ada, "spend-inspiration")

    assert table.roll(ada, "athletics", [2, 16], dc=15).success
    assert table.roll(ada, "athletics", [2]).roll.faces == (2,)
    assert table.effects(ada) == []
    with pytest.raises(Refused):
        table.play(GM, effects.GiveEffect(targets=[ada], effect="Heroic Inspiration"))


def test_one_who_is_knocked_out_is_stable_at_0_hp_and_wakes_in_hours(table):
    ada, bo = table.character("Ada", scores="20 10 10 10 10 10"), table.character("Bo", hp=5)

    table.attack(ada, "unarmed-strike", bo, dice=[15], tags=["nonlethal"])

    assert table.hp(bo) == 0
    assert table.record(vitals.Vitals, table[bo].creature.id).stable
    table.pass_time("2 hours", dice=[3])
    assert table.hp(bo) == 0
    table.pass_time("1 hour")
    assert (table.hp(bo), table.effects(bo)) == (1, ["Prone"])


def test_a_monster_that_is_knocked_out_lives_until_it_is_hurt_again(table):
    ada, snake = (
        table.character("Ada", scores="20 10 10 10 10 10"),
        table.monster("Poisonous Snake"),
    )
    table.fight(ada)

    table.attack(ada, "unarmed-strike", snake, dice=[15], tags=["nonlethal"])
    assert table[snake].health.word == "down"

    table.damage(snake, 1)
    assert table[snake].health.word == "dead"


def test_a_sheet_lists_only_the_steps_of_exhaustion_that_are_reached(table):
    ada = table.character("Ada")

    table.effect(ada, "Exhaustion", level=2)

    (line,) = [each for each in table[ada].at_work if each.name == "Exhaustion"]
    assert [(each.stat, each.when) for each in line.modifiers] == [
        (("check",), None),
        (("speed",), None),
    ]
