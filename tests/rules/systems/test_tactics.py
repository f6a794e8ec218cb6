import pytest

from innkeep_rules.systems import fights, powers, tactics
from tests.table import GM


def bots_turn(table, kind, *, party=("Ada",), count=1, dice=lambda _: 2, **numbers):
    """Everyone's turn has passed, up to the first monster's."""
    for name in party:
        table.character(name, **{"hp": 200, **numbers})
    monsters = [table.monster(kind) for _ in range(count)]
    table.fight(*party)
    for _ in party:
        table.next_turn(dice)
    return monsters


def auto(table):
    table.play(GM, fights.LetBotPlay(), lambda _: 2)
    return [event.name for event in table.all(powers.PowerUsed)]


def test_a_mage_opens_with_an_area_spell_on_a_party(table):
    bots_turn(table, "mage", party=("Ada", "Bo"))
    assert auto(table)[0] in ("Cone of Cold", "Fireball")


def test_a_breath_is_not_wasted_on_the_immune(table):
    bots_turn(table, "red dragon wyrmling")
    table.effect("Ada", "Warded", modifiers="immune to fire")
    assert "Fire Breath" not in auto(table)


def test_a_priest_heals_a_bloodied_ally(table):
    _, other = bots_turn(table, "priest acolyte", count=2)
    table.damage(other, 7)
    assert "Healing Word" in " ".join(auto(table))
    assert table.hp(other) > 4


def test_a_web_is_thrown_once_and_not_at_one_who_is_already_held(table):
    bots_turn(table, "giant spider", classes="Fighter 20", scores="10 1 10 10 10 10", ac=30)
    assert auto(table) == ["Web"]
    table.next_turn(lambda _: 6)
    assert auto(table) == ["Bite"]


@pytest.mark.parametrize(("kind", "picked"), [("bandit captain", "Bo"), ("ogre", "Ada")])
def test_only_the_cunning_look_for_a_soft_target(table, kind, picked):
    table.character("Ada", hp=200, ac=25), table.character("Bo", hp=200, ac=10)
    table.monster(kind)
    table.fight("Ada", "Bo")
    table.next_turn(), table.next_turn()
    auto(table)
    assert table.all(powers.PowerUsed)[0].targets[0].name == picked


def test_a_beaten_monster_runs_and_is_gone_unless_it_is_caught(table):
    (ogre,) = bots_turn(table, "ogre", party=("Ada", "Bo"))
    table.damage(ogre, 60)
    assert auto(table) == []
    table.play("Ada", powers.Move(to=ogre))
    table.next_turn(), table.next_turn()
    assert auto(table) == ["Disengage"]
    table.next_turn(), table.next_turn()
    auto(table)
    assert table.last(tactics.Fled).creature.name == ogre
    assert table.last(fights.TurnOffered).decided


@pytest.mark.parametrize(("kind", "party"), [("ogre zombie", ("Ada", "Bo")), ("ogre", ("Ada",))])
def test_the_undead_and_the_evenly_matched_fight_on(table, kind, party):
    (monster,) = bots_turn(table, kind, party=party)
    table.damage(monster, table.hp(monster) - 1)
    assert auto(table)
    assert "Fleeing" not in table.effects(monster)


def test_a_healer_keeps_the_last_slot_for_a_fallen_friend(table, monkeypatch):
    def as_in_a_rating(turn, creature, spending):
        tactics.play(turn, creature, spending=True)

    monkeypatch.setattr(tactics.thinking, "play", as_in_a_rating)
    numbers = {"scores": "10 10 10 10 18 10", "spells": "Guiding Bolt, Healing Word, Sacred Flame"}
    cleric, friend = table.character("Cy", "Cleric 1", **numbers), table.character("Bo")
    table.monster("ogre")
    table.fight(cleric, friend)

    def cleric_plays():
        used = auto(table)
        for _ in range(2):
            table.next_turn(lambda _: 2)
        return used

    assert cleric_plays() == ["Guiding Bolt"]
    assert cleric_plays() == ["Sacred Flame"]
    table.damage(friend, 20)
    assert "Healing Word" in auto(table)
