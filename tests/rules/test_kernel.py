import pickle
from copy import deepcopy

from innkeep_content import load
from innkeep_rules.kernel import Registry, Rules, System, only_with
from innkeep_rules.systems.checks import TestRolled
from innkeep_rules.systems.vitals import Vitals
from tests.example import hearth
from tests.table import ELSEWHERE, GM, Table


def test_what_a_blow_makes_unchecked_would_pass_the_check(table):
    ada, ogre = table.character("Ada", "Wizard 5", spells="Fireball"), table.monster("ogre")
    table.fight(ada)
    events = table.use(ada, "fireball", ogre, dice=lambda _: 2, end_turn=True)
    events += table.use(ogre, "greatclub", ada, dice=lambda sides: sides - 5)
    kinds = {type(event).__name__ for event in events}
    assert kinds >= {"PowerUsed", "TestRolled", "AttackRolled", "Damaged", "TurnOffered"}
    for event in events:
        assert event.model_validate_json(event.model_dump_json(warnings="error")) == event


def test_an_unchecked_model_serves_wherever_a_checked_one_does():
    checked = Vitals(hp=3, temp=1)
    for made in (Vitals.unchecked(hp=3, temp=1), Vitals(hp=9, temp=1).but(hp=3)):
        copies = [made, deepcopy(made), made.model_copy(), pickle.loads(pickle.dumps(made))]
        assert copies == [checked] * 4
        assert (hash(made), repr(made), dict(made)) == (hash(checked), repr(checked), dict(checked))
        assert made != checked.but(temp=0)
        assert not hasattr(made, "mana")


def test_everyone_in_a_spell_is_those_at_the_table(table):
    ada, ogre = table.character("Ada", "Wizard 5", spells="Fireball"), table.monster("ogre")
    table.fight(ada)
    table.use(GM, "fireball", "everyone", dice=lambda _: 1, actor=ada)
    assert {each.creature.name for each in table.all(TestRolled)} == {ada, ogre}


def test_a_hook_is_spared_the_call_where_its_record_is_absent():
    watcher, called_in = System("tests.watcher"), []
    watcher.before(only_with(hearth.Hearth)(lambda turn: called_in.append(turn.scene)))
    registry = Registry(hearth.system, watcher)
    table = Table(Rules(registry, load([], registry)))
    table.play(GM, hearth.AddLog())
    table.play(GM, hearth.AddLog(), scene=ELSEWHERE)
    assert called_in == []
    table.play(GM, hearth.AddLog())
    assert called_in == [table.scene]
