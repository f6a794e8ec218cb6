import pytest

from innkeep_content import over_built_in
from innkeep_rules.kernel import Refused, Rules
from innkeep_rules.registry import REGISTRY
from innkeep_rules.systems import atlas, undo, zones
from innkeep_rules.systems.checks import TestRolled
from innkeep_rules.systems.positions import Moved
from innkeep_rules.systems.vitals import Damaged
from tests.manual import files
from tests.table import GM


def caster(table, spells, foe="ogre", at="K5"):
    ada = table.character("Ada", "Cleric 5", scores="10 10 10 10 16 10", spells=spells)
    foe = table.monster(foe)
    table.fight(ada)
    table.lay(A5=ada, **{at: foe})
    return ada, foe


def test_42_an_aura_moved_onto_a_foe_twice_in_a_turn_forces_one_save(table):
    ada, captain = caster(table, "Spirit Guardians", "bandit captain", "F5")
    table.use(ada, "spirit-guardians")
    table.move(ada, "C5", dice=[8, 3, 4, 5])
    (blow,) = table.all(Damaged)
    assert (table.last(TestRolled).dc, blow.amount, blow.parts[0].type) == (14, 12, "radiant")
    assert table.speed(captain) == 15
    table.move(ada, "B5")
    assert table.speed(captain) == 30
    table.move(ada, "C5")
    assert not table.all(TestRolled)


def test_walking_into_an_aura_stops_the_move(table):
    ada, ogre = caster(table, "Spirit Guardians", at="H5")
    table.paint("A4:T4, A7:T7", "solid")
    table.use(ada, "spirit-guardians")
    table.next_turn()
    table.move(ogre, ada, dice=[20, 1, 1, 1])
    assert (table.last(Moved).feet, table.last(Moved).cut_short) == (20, True)


def test_an_aura_ends_with_its_concentration_and_undo_brings_it_back(table):
    ada, ogre = caster(table, "Spirit Guardians", at="C5")
    table.use(ada, "spirit-guardians", dice=[20, 1, 1, 1])
    before = table.saved()
    table.damage(ada, 5, dice=[1])
    assert (table.effects(ogre), table.record(zones.Zones, table.scene).laid) == ([], ())
    table.play(GM, undo.Undo())
    assert table.saved() == before


def test_a_web_stays_put_slows_and_holds(table):
    ada, ogre = caster(table, "Web", "bandit", "K5")
    table.paint("A4:T4, A6:T6", "solid")
    table.use(ada, "web", "G5")
    table.move(ada, "B5")
    table.next_turn()
    table.move(ogre, "H5", dice=[1])
    assert (table.square(ogre), table.last(Moved).feet, table.speed(ogre)) == ("I5", 15, 0)
    table.place(ogre, "P5")
    assert table.effects(ogre) == []


def test_a_zone_on_the_ground_ends_with_its_map(table):
    ada, _ = caster(table, "Web")
    table.use(ada, "web", "F5")
    table.play(GM, atlas.ClearMap())
    assert table.effects(ada) == []


@pytest.fixture
def embers(table, tmp_path):
    """The manual's own example."""
    example = files("docs/authors/powers.md")["embers.toml"]
    (tmp_path / "embers.toml").write_text(example, encoding="utf-8")
    table.rules = Rules(REGISTRY, over_built_in([tmp_path]).catalogue)
    return table


def test_a_zone_is_moved_onto_a_creature_within_its_limit(embers):
    ada, ogre = caster(embers, "Ember Cloud", at="K5")
    embers.use(ada, "ember-cloud", "E5")
    with pytest.raises(Refused, match="is on E5, and moves 30 ft"):
        embers.use(ada, "move-embers", "L5")
    embers.use(ada, "move-embers", "J5", dice=[1, 2])
    assert (embers.last(Damaged).creature.name, embers.last(Damaged).amount) == (ogre, 3)


def test_fog_between_two_creatures_blinds_both(embers):
    ada, ogre = caster(embers, "Ember Cloud", at="K5")
    embers.use(ada, "ember-cloud", "F5")
    embers.next_turn()
    roll = embers.attack(ogre, "javelin-thrown", ada, dice=[2]).roll
    assert ("Obscured" in roll.advantage, "Obscured" in roll.disadvantage) == (True, True)


def test_with_no_map_a_zone_is_entered_and_left_by_name(embers):
    ada, ogre = embers.character("Ada", "Wizard 5", spells="Ember Cloud"), embers.monster("ogre")
    embers.fight(ada)
    embers.use(ada, "ember-cloud")
    embers.next_turn()
    embers.move(ogre, "ember cloud", dice=[1, 1])
    assert embers.last(Damaged).amount == 2
    embers.move(ogre, "away")
    assert embers.effects(ogre) == []


def test_a_gms_aura_follows_its_bearer(table):
    ada, ogre = caster(table, "", at="E5")
    aura = zones.MakeAura(
        targets=[ogre], name="Reek", feet=10, effect="poisoned", damage="1d6", save="con 12"
    )
    table.play(GM, aura)
    table.next_turn()
    table.move(ogre, "C5", dice=[1, 4])
    assert (table.hp(ada), "Poisoned" in table.effects(ada)) == (16, True)
    table.effect(ogre, "Reek", remove=True)
    assert table.effects(ada) == []


def test_leaving_an_aura_keeps_the_same_condition_from_elsewhere(table):
    ada, ogre = caster(table, "", at="C5")
    table.effect(ada, "poisoned")
    table.play(GM, zones.MakeAura(targets=[ogre], name="Reek", feet=10, effect="poisoned"))
    table.place(ogre, "P5")
    assert table.effects(ada) == ["Poisoned"]
