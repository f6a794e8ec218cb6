"""What players may not see of monsters and blind rolls."""

import pytest

from innkeep_rules.kernel import EVERYONE, Refused, Viewer, screen
from innkeep_rules.systems.attacks import AttackRolled
from innkeep_rules.systems.characters import Inspect, ShowSheet
from innkeep_rules.systems.creatures import MONSTERS, disguised
from innkeep_rules.systems.fights import (
    AddMonsters,
    EndFight,
    NextTurn,
    ShowOrder,
)
from innkeep_rules.systems.undo import Explain
from innkeep_rules.systems.vitals import Damaged
from tests.table import GM

THE_GM = Viewer(GM.user, gm=True)


def test_an_attack_shows_a_monsters_armor_class_and_hit_points_to_the_gm_alone(table):
    ada, ogre = table.character("Ada", attacks="Axe +5 40 slashing"), table.monster("ogre")
    table.use(ada, "axe", ogre, dice=[10])
    blow = [table.last(AttackRolled), table.last(Damaged)]
    attack, damaged = screen(blow, EVERYONE)
    assert (attack.armor_class, damaged.health.hp, damaged.health.max, damaged.health.word) == (
        None,
        None,
        None,
        "bloodied",
    )
    assert screen(blow, THE_GM) == blow
    explained = screen(table.play(ada, Explain(entry=table.state.sequence)), EVERYONE)[0]
    assert explained.events[1:] == [attack, damaged]


def test_the_order_and_the_turn_card_keep_a_monsters_numbers(table):
    ada, _ = table.character("Ada"), table.monster("ogre")
    table.fight(ada)
    card = screen(table.next_turn(), EVERYONE)[-1]
    assert (card.armor_class, card.actor.health.hp) == (None, None)
    order = screen(table.play(ada, ShowOrder()), EVERYONE)[0]
    assert [fighter.health.hp for fighter in order.fighters] == [20, None]


def test_a_monsters_sheet_is_for_the_gm(table):
    ada, ogre = table.character("Ada"), table.monster("ogre")
    with pytest.raises(Refused, match="Only a GM"):
        table.play(ada, ShowSheet(name=ogre))
    assert screen(table.play(GM, Inspect(target=ogre)), EVERYONE) == []


def test_a_monsters_rest_keeps_its_hit_points(table):
    ogre = table.monster("ogre")
    table.play(GM, EndFight())
    assert table.rest(GM, "long", targets=[ogre]).shown_to(EVERYONE).health.hp is None


def test_a_blind_roll_is_not_given_away_by_an_offer_to_reroll(table):
    ada = table.character("Ada")
    table.effect(ada, "Heroic Inspiration")
    shown = table.roll(ada, "stealth", [2], dc=15, blind=True).shown_to(EVERYONE)
    assert (shown.roll, shown.success, table.waiting) == (None, None, False)


def test_every_monster_can_take_a_false_name(table):
    for block in table.rules.catalogue[MONSTERS].values():
        worn = disguised(block, "Stranger")

        assert (worn.name, worn.powers.keys()) == ("Stranger", block.powers.keys())


def test_an_effect_still_works_under_a_false_name(table):
    ada = table.character("Ada")
    table.play(GM, AddMonsters(monster="Stirge", alias="Moth"), [20])
    table.play(GM, NextTurn())

    table.use("Moth", "Proboscis", ada, dice=[19, 1])
    table.next_turn(dice=[2, 3])

    assert "Moth Attached" in table.effects(ada)
    assert table.hp(ada) == 20 - 4 - 5
