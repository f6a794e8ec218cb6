import json

import pytest
from pydantic import ValidationError

from innkeep_content import built_in_rules, load
from innkeep_rules.kernel import (
    SERVER,
    Registry,
    Request,
    Row,
    Rules,
    State,
    System,
    Turn,
    decide,
    only_with,
)
from innkeep_rules.registry import REGISTRY
from innkeep_rules.systems.checks import TestRolled
from innkeep_rules.systems.effects import Instance
from innkeep_rules.systems.fights import ShowOrder
from innkeep_rules.systems.settings import Options
from innkeep_rules.systems.stats import Origin
from innkeep_rules.systems.vitals import Vitals
from innkeep_rules.vocabulary import Effect
from tests.example import hearth
from tests.table import ELSEWHERE, GM, Table


def test_a_value_is_checked_as_it_is_read():
    assert Vitals.from_stored('{"hp": 3}') == Vitals(hp=3)
    for text in ('{"hp": "many"}', '{"mana": 3}', "[3]", "{"):
        with pytest.raises(ValidationError):
            Vitals.from_stored(text)


def test_a_value_is_stored_with_its_content_and_without_its_defaults():
    instance = Instance(key="hex", origin=Origin(), custom=Effect(name="Hexed"))
    assert instance.as_stored() == '{"key":"hex","origin":{},"custom":{"name":"Hexed"}}'
    assert instance.as_plain() == json.loads(instance.as_stored())


def test_a_record_that_equals_its_blank_is_deleted():
    system = System(__name__)

    @system.handles
    def rewrite(turn: Turn, _intent: ShowOrder):
        turn.put(SERVER, Options(pace="".join(Options.blank.pace)))  # Equal, but another object.

    state = State(REGISTRY.records)
    state.load([SERVER, ""], [Row(SERVER, "Options", '{"pace":"post"}')])
    rules = built_in_rules()._replace(registry=Registry(system))
    assert decide(state, Request(ShowOrder()), rules, max, 0).rows == [Row(SERVER, "Options")]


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
