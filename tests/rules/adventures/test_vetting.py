import tomllib

import pytest
from pydantic import ValidationError

from innkeep_content import built_in_rules
from innkeep_rules.systems.adventures import ADVENTURES
from tests.rules.adventures.conftest import CELLAR


def faults(written, miswritten):
    assert written in CELLAR
    table = tomllib.loads(CELLAR.replace(written, miswritten))["adventures"]["cellar"]
    try:
        adventure = ADVENTURES.entry.model_validate(table)
    except ValidationError as error:
        return str(error)
    return "\n".join(ADVENTURES.faults(adventure, built_in_rules().catalogue))


@pytest.mark.parametrize(
    ("written", "miswritten", "fault"),
    [
        ('won = "home"', 'won = "hom"', "fight.won: there is no scene “hom”; did you mean home?"),
        ('choices.door = "Force the door"', "", "scenes.door: nothing leads here"),
        ('"home", failed = "stairs"', '"door", failed = "door"', "scenes.door: it is a dead end"),
        ('next = "stairs"', 'next = "lamp"', "goes round without asking anyone: lamp → lamp"),
        ('next = "stairs"', "", "exactly one of"),
        ('next = "stairs"', 'next = { to = "stairs", when = "lit" }', "could lead nowhere"),
        ('next = "stairs"', 'choices.home = { label = "Go", when = "lit" }', "left none"),
        ('defeat = "eaten"', 'defeat = "stairs"', "must be an ending"),
        ('when = "lit"', 'when = "litt"', "there is no flag or scene “litt”"),
        ('when = "lit"', 'when = "self.lit"', "there is no flag or scene “self.lit”"),
        ('"dire-wolf"', '"dire-wulf"', "there is no monster “dire-wulf”"),
        ('"Rat King"', '"Rat, King"', "foes.name: A name cannot hold a comma"),
        ('"torch"', '"torsh"', "there is no item “torsh”"),
        ('"athletics"', '"athletic"', "there is no skill or ability “athletic”"),
        ("dc = 12", "", "needs one"),
        ("{ damage = 5 }", '{ spawn = "rat" }', "belong in a fight's triggers"),
        ('map = "vault"', 'map = "attic"', "there is no map “attic”"),
        ('"F3"', '"G3"', "“G3” is not a square. This map runs from A1 to F3."),
        ('"D3"', '"D9"', "triggers.squares: “D9” is not a square"),
        ('start = "A1"', 'start = "C2"', "nobody can stand on C2"),
        ("[1, 5]", "[5, 1]", "lowest of its levels first"),
    ],
)
def test_a_fault_is_named(written, miswritten, fault):
    assert fault in faults(written, miswritten)
