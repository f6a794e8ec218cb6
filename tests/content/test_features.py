"""Class features and monsters' traits."""

import pytest

from innkeep_rules.kernel import Refused
from innkeep_rules.systems.attacks import AttackRolled
from innkeep_rules.systems.checks import TestRolled
from innkeep_rules.systems.powers import (
    Move,
)


def test_wild_shape_takes_the_body_and_keeps_the_mind(table):
    ada = table.character(
        "Ada", "Druid 2", scores="8 8 8 14 16 10", features="Wild Shape", spells="Cure Wounds"
    )
    with pytest.raises(Refused, match="challenge 1"):
        table.use(ada, "wild-shape", choice="brown bear")
    table.use(ada, "wild-shape", choice="wolf")
    assert [line.score.value for line in table[ada].abilities] == [14, 15, 12, 14, 16, 10]
    assert (
        table.hp(ada),
        table[ada].health.temp,
        table[ada].spells,
        table.left(ada, "wild-shape"),
    ) == (20, 2, (), 1)
    table.pass_time("1 hour")
    assert table.speed(ada) == 30


def test_rage_adds_damage_resists_blows_and_lapses_unless_it_is_fed(table):
    ada, ogre = table.character("Ada", "Barbarian 1", features="Rage"), table.monster("ogre")
    table.fight(ada)
    table.use(ada, "rage")
    table.damage(ada, 9, "slashing")
    table.next_turn()
    table.next_turn()
    table.use(ada, "unarmed-strike", ogre, dice=[15])
    table.next_turn()
    table.next_turn()
    assert (table.hp(ada), table.hp(ogre), table.effects(ada)) == (16, 65, ["Raging"])
    table.next_turn()
    assert table.effects(ada) == []


def test_rage_breaks_concentration(table):
    ada = table.character("Ada", "Barbarian 1 / Cleric 1", features="Rage", spells="Bless")
    table.use(ada, "bless")
    table.use(ada, "rage")
    assert table.effects(ada) == ["Raging"]


def test_sneak_attack_needs_an_opening_and_comes_once_a_turn(table):
    ada = table.character("Ada", "Rogue 1", gear="Rapier", features="Sneak Attack, Extra Attack")
    bo, ogre = table.character("Bo"), table.monster("ogre")
    table.use(ada, "rapier", ogre, dice=[15, 1])
    table.play(bo, Move(to=ogre))
    table.fight(ada)
    table.use(ada, "rapier", ogre, dice=[15, 1, 6])
    table.use(ada, "rapier", ogre, dice=[15, 1])
    assert table.hp(ogre) == 68 - 1 - 7 - 1


def test_bardic_inspiration_is_offered_only_when_its_die_could_help(table):
    ada, bo = table.character("Ada", "Bard 5", features="Bardic Inspiration"), table.character("Bo")
    table.use(ada, "bardic-inspiration", bo)
    assert not table.roll(bo, "insight", [6], dc=15).success
    table.use(bo, "hide", dice=[7])
    table.answer(bo, "bardic-die", dice=[8])
    assert (table.last(TestRolled).roll.total, table.effects(bo)) == (15, ["Hidden", "Invisible"])


def test_evasion_takes_nothing_on_a_success_and_half_on_a_failure(table):
    ada = table.character("Ada", "Wizard 1", spells="Burning Hands")
    rogues = [table.character(name, features="Evasion") for name in ("Bo", "Cy")]
    table.use(ada, "burning-hands", *rogues, dice=[3, 3, 3, 10, 9])
    assert [table.hp(rogue) for rogue in rogues] == [20, 16]


def test_action_surge_gives_an_action_that_is_not_for_magic(table):
    ada, ogre = (
        table.character("Ada", "Fighter 2", features="Action Surge", spells="Fire Bolt"),
        table.monster("ogre"),
    )
    table.fight(ada)
    table.use(ada, "dodge")
    table.use(ada, "action-surge")
    with pytest.raises(Refused, match="no action left"):
        table.use(ada, "fire-bolt", ogre)
    assert table.attack(ada, "unarmed-strike", ogre, dice=[15]).outcome == "hit"


def test_legendary_resistance_turns_three_failed_saves(table):
    ada, dragon = table.pregen("Ada", "cleric"), table.monster("adult red dragon")
    for _ in range(3):
        table.use(ada, "sacred-flame", dragon, dice=[1])
        assert table.last(TestRolled).decided_by == "Legendary Resistance"
    table.use(ada, "sacred-flame", dragon, dice=[1, 8])
    assert table.hp(dragon) == 248


def test_pack_tactics_needs_an_able_ally_next_to_the_target(table):
    ada, first, second = table.character("Ada"), table.monster("wolf"), table.monster("wolf")
    table.fight()
    assert table.attack(first, "bite", ada, dice=[1]).roll.mode == "normal"
    table.next_turn()
    assert table.attack(second, "bite", ada, dice=[1, 15, 1]).roll.advantage == ("Pack Tactics",)
    assert table.effects(ada) == ["Prone"]


@pytest.mark.parametrize(
    ("kind", "dice", "hp"), [("slashing", [17], 1), ("slashing", [16], 0), ("radiant", [], 0)]
)
def test_undead_fortitude_is_a_save_against_5_plus_the_damage(table, kind, dice, hp):
    zombie = table.monster("zombie")
    table.damage(zombie, 15, kind, dice)
    assert table.hp(zombie) == hp


@pytest.mark.parametrize(
    ("kind", "hp", "word"), [("slashing", 15, "bloodied"), ("fire", 0, "dead")]
)
def test_regeneration_raises_a_troll_unless_it_was_burned(table, kind, hp, word):
    ada, troll = table.character("Ada"), table.monster("troll")
    table.fight(ada)
    table.damage(troll, 200, kind)
    assert table[troll].health.word == "down"
    table.next_turn()
    assert (table.hp(troll), table[troll].health.word) == (hp, word)


def test_field_report_13_a_giant_spiders_web_is_a_save_and_recharges(table):
    ada, spider = table.character("Ada"), table.monster("giant spider")
    table.fight()
    table.use(spider, "web", ada, dice=[12])
    assert (table.all(AttackRolled), table.effects(ada)) == ([], ["Webbed", "Restrained"])
    for face, left in ((4, 0), (5, 1)):
        table.next_turn([face])
        assert table.left(spider, "web") == left
