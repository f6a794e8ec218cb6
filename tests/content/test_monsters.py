"""One story for each way in which monsters' riders are written."""

import pytest

from innkeep_content import built_in_rules
from innkeep_rules.kernel import Refused, Request, Turn
from innkeep_rules.systems import fights, powers, scenes
from innkeep_rules.systems.attacks import AttackRolled
from innkeep_rules.systems.checks import TestRolled
from innkeep_rules.systems.creatures import MONSTERS
from innkeep_rules.systems.vitals import Vitals
from tests.table import GM, Table


def facing(table, kind):
    """Ada, and a monster whose turn it is."""
    ada, monster = table.character("Ada", hp=200), table.monster(kind)
    table.fight(ada)
    if table.current == ada:
        table.next_turn()
    return ada, monster


def rolling(d20):
    return lambda sides: d20 if sides == 20 else 1


def best_at_will(name):
    table = Table(reloading=False)
    monster = table.monster(name)
    turn = Turn(table.state, table.rules, Request(fights.NextTurn(), GM, table.scene), None, 0)
    ranked = powers.at_will_attacks(turn, scenes.find(turn, monster).id)
    return next((g.id for g in ranked if g.power.level is None and not g.power.area), "")


def test_a_monster_that_the_bot_plays_prefers_its_multiattack_and_its_own_attacks():
    passed_over = {}
    for key, block in built_in_rules().catalogue[MONSTERS].items():
        best = best_at_will(block.name)
        wanted = [power for power in block.powers if power.startswith("multiattack")]
        if best not in (wanted or block.powers):
            passed_over[key] = best
    assert passed_over == dict.fromkeys(["seahorse", "shrieker-fungus"], "unarmed-strike")


def test_a_grapple_has_the_stat_blocks_escape_dc_and_takes_its_restraint_with_it(table):
    ada, crocodile = facing(table, "giant crocodile")
    table.use(crocodile, "bite", ada, dice=rolling(15))
    assert table.effects(ada) == ["Grappled", "Restrained"]
    table.next_turn()
    table.next_turn()
    with pytest.raises(Refused, match="in its jaws"):
        table.use(crocodile, "tail", ada)
    table.next_turn()
    table.use(ada, "escape", dice=[15])
    assert (table.last(TestRolled).dc, table.effects(ada)) == (15, [])


@pytest.mark.parametrize(("second", "effects"), [(1, ["Petrified", "Incapacitated"]), (20, [])])
def test_a_petrifying_gaze_takes_two_failed_saves(table, second, effects):
    ada, basilisk = facing(table, "basilisk")
    table.use(basilisk, "petrifying-gaze", ada, dice=[1])
    assert "Restrained" in table.effects(ada)
    table.next_turn()
    table.next_turn(rolling(second))
    assert table.effects(ada) == effects


def test_sleep_breath_takes_two_failed_saves_and_ends_on_damage(table):
    ada, dragon = facing(table, "brass dragon wyrmling")
    table.use(dragon, "sleep-breath", ada, dice=[1])
    table.next_turn([1])
    assert "Unconscious" in table.effects(ada)
    table.damage(ada, 1)
    assert table.effects(ada) == ["Prone"]


def test_a_repeated_save_has_the_first_ones_dc(table):
    ada, quasit = facing(table, "quasit")
    table.use(quasit, "scare", ada, dice=[1])
    table.next_turn()
    table.next_turn([10])
    assert (table.last(TestRolled).dc, table.effects(ada)) == (10, [])


def test_a_success_protects_from_that_mummys_glare_and_no_others(table):
    ada, first, second = table.character("Ada"), table.monster("mummy"), table.monster("mummy")
    table.fight()
    table.use(first, "dreadful-glare", ada, dice=[20])
    table.use(first, "dreadful-glare", ada, override=True)
    assert "Frightened" not in table.effects(ada)
    table.next_turn()
    table.use(second, "dreadful-glare", ada, dice=[1])
    assert "Frightened" in table.effects(ada)


def test_a_swallowed_creature_is_digested_until_the_monster_dies(table):
    ada, worm = facing(table, "purple worm")
    table.use(worm, "bite", ada, dice=rolling(15))
    table.use(worm, "swallow", ada, dice=[1])
    assert table.effects(ada) == ["Swallowed", "Blinded", "Restrained", "Total Cover"]
    before = table.hp(ada)
    table.next_turn()
    table.next_turn([2] * 5)
    table.damage(worm, 999)
    assert (before - table.hp(ada), table.effects(ada)) == (10, ["Prone"])


def test_a_charge_counts_only_when_the_monster_closes_in(table):
    ada, boar = facing(table, "boar")
    table.use(boar, "gore", ada, dice=[15, 2, 3])
    assert (table.hp(ada), table.effects(ada)) == (194, ["Prone"])
    table.use(boar, "gore", ada, dice=[15, 15, 2], override=True)
    assert table.hp(ada) == 191


@pytest.mark.parametrize(("die", "outcome"), [(19, "miss"), (20, "critical")])
def test_parry_turns_a_narrow_hit(table, die, outcome):
    ada, knight = table.character("Ada"), table.monster("knight")
    table.fight(ada)
    table.use(ada, "unarmed-strike", knight, dice=[die - 2 * (die < 20)])
    assert table.last(AttackRolled).outcome == outcome


def test_attacks_in_any_combination_can_be_made_one_by_one(table):
    ada, scout = facing(table, "scout")
    table.use(scout, "longbow", ada, dice=[1])
    table.use(scout, "shortsword", ada, dice=[1])
    with pytest.raises(Refused, match="no action left"):
        table.use(scout, "shortsword", ada)


def test_magic_resistance_helps_only_against_magic(table):
    ada, imp = table.pregen("Ada", "cleric"), table.monster("imp")
    table.use(ada, "sacred-flame", imp, dice=[1, 20])
    assert table.last(TestRolled).roll.advantage == ("Magic Resistance",)
    assert table.roll(imp, "dex save", [5]).roll.mode == "normal"


def test_a_death_burst_catches_the_creature_next_to_it(table):
    ada, magmin = facing(table, "magmin")
    table.use(magmin, "touch", ada, dice=[1])
    table.damage(magmin, 99, dice=[1, 3, 4])
    assert table.hp(ada) == 193


@pytest.mark.parametrize(("wounds", "word"), [(0, "healthy"), (100, "dead")])
def test_a_slaying_bow_kills_at_100_hit_points(table, wounds, word):
    ada, solar = facing(table, "solar")
    table.damage(ada, wounds)
    table.use(solar, "slaying-bow", ada, dice=rolling(1))
    assert (table[ada].health.word, table.hp(ada)) == (word, 0 if wounds else 182)


def test_a_phase_spider_leaves_its_victim_stable_and_paralyzed(table):
    ada, spider = facing(table, "phase spider")
    table.damage(ada, 199)
    table.use(spider, "bite", ada, dice=rolling(15))
    assert table.record(Vitals, table[ada].creature.id).stable
    assert "Paralyzed" in table.effects(ada)


def test_a_sphinxs_roars_come_in_order(table):
    ada, sphinx = facing(table, "sphinx of valor")
    for effect in ("Frightened", "Paralyzed", "Prone"):
        assert effect not in table.effects(ada)
        table.use(sphinx, "roar", ada, dice=rolling(1), override=True)
        assert effect in table.effects(ada)


def test_a_pit_fiend_casts_a_second_spell_only_after_its_first(table):
    ada, fiend = facing(table, "pit fiend")
    with pytest.raises(Refused, match="follows Hellfire"):
        table.use(fiend, "fireball", ada)
    for power in ("hellfire-spellcasting", "fireball"):
        table.use(fiend, power, ada, dice=rolling(1))
    assert (table.hp(ada), table.last(TestRolled).dc) == (180, 21)
