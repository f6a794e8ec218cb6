"""One story for each spell that proves the vocabulary."""

import pytest

from innkeep_rules.kernel import Refused
from innkeep_rules.systems.inventory import Equip, GiveItem
from innkeep_rules.systems.powers import (
    PowerFailed,
)
from innkeep_rules.systems.vitals import Damaged, Died
from tests.table import GM


def caster(table, spell):
    """A level 9 wizard: +4 to hit, and DC 12."""
    return table.character("Ada", "Wizard 9", hp=60, spells=spell)


def test_bless_adds_a_d4_for_three_creatures_and_one_more_a_level(table):
    party = [caster(table, "Bless"), *map(table.character, ("Bo", "Cy", "Di"))]
    with pytest.raises(Refused, match="at most 3"):
        table.use("Ada", "bless", *party)
    table.use("Ada", "bless", *party, level=2)
    assert table.roll("Di", "wis save", [10, 4]).roll.total == 14
    assert table.roll("Di", "insight", [10]).roll.total == 10


def test_bane_takes_a_d4_from_those_who_fail(table):
    ada, bo, cy = caster(table, "Bane"), table.character("Bo"), table.character("Cy")
    table.use(ada, "bane", bo, cy, dice=[11, 12])
    assert (table.roll(bo, "wis save", [10, 4]).roll.total, table.effects(cy)) == (6, [])


def test_haste_gives_one_more_attack_and_ends_in_lethargy(table):
    ada, bo, ogre = (
        caster(table, "Haste"),
        table.character("Bo", features="Extra Attack"),
        table.monster("ogre"),
    )
    table.use(ada, "haste", bo)
    assert (table.ac(bo), table.speed(bo)) == (12, 60)
    table.fight(bo, ada)
    for _ in range(3):
        table.use(bo, "unarmed-strike", ogre, dice=[1])
    with pytest.raises(Refused, match="no action left"):
        table.use(bo, "unarmed-strike", ogre)
    table.next_turn()
    table.use(ada, "end-concentration")
    table.next_turn()
    assert (table.speed(bo), table.effects(bo)) == (0, ["Lethargic", "Incapacitated"])
    table.next_turn()
    assert (table.current, table.effects(bo)) == (ada, [])


def test_hex_adds_necrotic_damage_hinders_one_ability_and_moves_on(table):
    ada, bandit, ogre = caster(table, "Hex"), table.monster("bandit"), table.monster("ogre")
    table.use(ada, "hex", bandit, choice="str")
    table.use(ada, "unarmed-strike", bandit, dice=[15, 6])
    assert [(part.amount, part.type) for part in table.last(Damaged).parts] == [
        (1, "bludgeoning"),
        (6, "necrotic"),
    ]
    table.damage(bandit, 4)
    table.use(ada, "move-hex", ogre)
    assert table.roll(ogre, "athletics", [5, 5]).roll.mode == "disadvantage"
    assert table.roll(ogre, "stealth", [5]).roll.mode == "normal"
    table.use(ada, "end-concentration")
    assert table.effects(ogre) == []


def test_hex_cannot_move_from_a_zombie_that_stayed_up(table):
    ada, zombie = caster(table, "Hex"), table.monster("zombie")
    table.use(ada, "hex", zombie, choice="str")
    table.damage(zombie, 15, dice=[17])
    assert table.effects(ada) == ["Concentrating on Hex"]


def test_slow_halves_speed_allows_one_attack_and_ends_on_a_save(table):
    ada, troll = caster(table, "Slow"), table.monster("troll")
    table.fight(ada)
    table.use(ada, "slow", troll, dice=[1])
    assert (table.ac(troll), table.speed(troll)) == (13, 15)
    table.next_turn()
    with pytest.raises(Refused, match="while Slowed"):
        table.use(troll, "multiattack", ada)
    table.use(troll, "rend", ada, dice=[1])
    table.next_turn([13])
    assert table.effects(troll) + table.effects(ada) == []


def test_slow_spoils_one_somatic_spell_in_four(table):
    ada, bo = caster(table, "Slow"), table.pregen("Bo", "wizard")
    table.use(ada, "slow", bo, dice=[1])
    table.use(bo, "mage-armor", dice=[1])
    assert (table.last(PowerFailed).why, table.left(bo, "slot-1")) == ("fizzled", 1)


def test_geas_charms_for_30_days_and_punishes_once_a_day(table):
    ada, bo = caster(table, "Geas"), table.character("Bo")
    table.use(ada, "geas", bo, dice=[1])
    table.use(bo, "defy-the-geas", dice=[1] * 5)
    with pytest.raises(Refused, match="0 of 1 left"):
        table.use(bo, "defy-the-geas")
    table.pass_time("29 days")
    assert (table.hp(bo), table.effects(bo)) == (15, ["Geas", "Charmed"])
    table.pass_time("1 day")
    assert table.effects(bo) == []


def test_hold_person_paralyzes_a_humanoid_until_it_saves(table):
    ada, bandit, ogre = caster(table, "Hold Person"), table.monster("bandit"), table.monster("ogre")
    table.fight(ada)
    with pytest.raises(Refused, match="only Humanoids"):
        table.use(ada, "hold-person", ogre)
    table.use(ada, "hold-person", bandit, dice=[11])
    table.next_turn([11])
    assert "Paralyzed" in table.effects(bandit)
    table.next_turn()
    table.next_turn([12])
    assert table.effects(bandit) + table.effects(ada) == []


def test_mage_armor_ends_when_armor_goes_on(table):
    ada = caster(table, "Mage Armor")
    table.use(ada, "mage-armor")
    assert table.ac(ada) == 13
    table.play(GM, GiveItem(targets=[ada], item="Leather Armor"))
    table.play(ada, Equip(item="Leather"))
    assert (table.ac(ada), table.effects(ada)) == (11, [])


def test_aid_raises_current_and_maximum_hit_points_for_8_hours(table):
    table.use(caster(table, "Aid"), "aid", level=3)
    assert (table.hp("Ada"), table["Ada"].health.max) == (70, 70)
    table.pass_time("8 hours")
    assert (table.hp("Ada"), table["Ada"].health.max) == (60, 60)


def test_sleep_takes_two_failed_saves_spares_the_tireless_and_ends_on_damage(table):
    ada, ogre, zombie = caster(table, "Sleep"), table.monster("ogre"), table.monster("zombie")
    table.fight(ada)
    table.use(ada, "sleep", ogre, zombie, dice=[1])
    assert (table.effects(ogre), table.effects(zombie)) == (["Drowsy", "Incapacitated"], [])
    table.next_turn([1])
    assert "Unconscious" in table.effects(ogre)
    table.damage(ogre, 1)
    assert (table.effects(ogre), table.effects(ada)) == (["Prone"], [])


def test_magic_missile_shares_out_its_darts_and_shield_stops_them(table):
    ada, bo, cy = (
        caster(table, "Magic Missile"),
        table.character("Bo"),
        table.pregen("Cy", "wizard"),
    )
    table.use(ada, "magic-missile", bo, cy)
    table.answer(cy, "shield", dice=[3])
    assert (table.hp(bo), table.hp(cy)) == (12, 8)


def test_fireball_gains_a_die_for_each_level(table):
    table.use(
        caster(table, "Fireball"), "fireball", table.monster("ogre"), level=5, dice=[1, *[2] * 10]
    )
    assert table.last(Damaged).amount == 20


def test_divine_smite_is_offered_on_a_hit_and_burns_the_undead_more(table):
    ada, zombie = (
        table.character("Ada", "Paladin 2", spells="Divine Smite", gear="Javelin"),
        table.monster("zombie"),
    )
    table.fight(ada)
    table.use(ada, "javelin-thrown", zombie, dice=[10])
    table.answer(ada, "divine-smite", dice=[3, 4, 4, 4])
    assert (table.last(Damaged).amount, table.left(ada, "slot-1")) == (15, 1)
    assert table.all(Died)


def test_polymorph_lends_a_beasts_numbers_until_its_hit_points_are_gone(table):
    ada, ogre = caster(table, "Polymorph"), table.monster("ogre")
    table.use(ada, "polymorph", ogre, choice="wolf", dice=[1])
    assert (table.ac(ogre), table.hp(ogre), table[ogre].health.temp) == (12, 68, 11)
    table.damage(ogre, 13)
    assert (table.ac(ogre), table.hp(ogre), table.effects(ada)) == (11, 66, [])


def test_polymorph_is_limited_by_challenge_and_takes_its_hit_points_back(table):
    ada = caster(table, "Polymorph")
    with pytest.raises(Refused, match=r"challenge 1, more than the target's \D+$"):
        table.use(ada, "polymorph", table.monster("bandit"), choice="brown bear")
    table.use(ada, "polymorph", ada, choice="brown bear")
    table.use(ada, "end-concentration")
    assert (table[ada].health.temp, table.left(ada, "slot-4")) == (0, 2)


def test_guiding_bolt_lights_the_way_for_one_attack(table):
    ada, ogre = caster(table, "Guiding Bolt"), table.monster("ogre")
    table.use(ada, "guiding-bolt", ogre, dice=[10, 1, 1, 1, 1])
    assert table.attack(ada, "unarmed-strike", ogre, dice=[1, 1]).roll.mode == "advantage"
    assert table.effects(ogre) == []
