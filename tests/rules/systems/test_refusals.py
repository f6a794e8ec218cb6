"""A refusal names the cause and the nearest choice."""

import pytest

from innkeep_rules.kernel import Refused
from innkeep_rules.systems.turns import Overridden
from innkeep_rules.systems.vitals import GiveDamage


@pytest.mark.parametrize(
    ("attempt", "says"),
    [
        (lambda t: t.use("Ada", "fire blot", "Ogre 1"), "Did you mean Fire Bolt"),
        (lambda t: t.use("Ada", "fire-bolt", "Orge 1"), "Did you mean Ogre 1"),
        (lambda t: t.use("Ada", "fire-bolt", "Ogre"), "Ogre 1, Ogre 2"),
        (lambda t: t.use("Ada", "fire-bolt", end_turn=True), "needs a target"),
        (lambda t: t.use("Ada", "fire-bolt", "Ogre 1", "Ogre 2"), "at most 1 target"),
        (
            lambda t: t.use("Ada", "magic-missile", "Ogre 1", level=3),
            "no level 3 slot. Levels left: 1",
        ),
        (lambda t: t.use("Ada", "shove", "Ogre 1"), "Prone, Push"),
        (lambda t: t.use("Ada", "dodge", override=True), "Only a GM can override"),
        (lambda t: t.use("Ada", "dodge", actor="Ogre 1"), "not yours to play"),
        (lambda t: t.use("Ada", "dodge", cue=1), "out of date"),
        (
            lambda t: t.use("Ogre 1", "dodge"),
            "It is Ada's turn. Wait for yours. As GM you can add override",
        ),
        (lambda t: t.effect("Ada", "Poisond"), "Did you mean Poison"),
        (lambda t: t.effect("Ada", "Prone", duration="a while"), "not a duration. Try 10s"),
        (lambda t: t.effect("Ada", "Odd", modifiers="sped +5"), "Did you mean speed"),
        (lambda t: t.effect("Ada", "Odd", modifiers="ac +1d4"), "ac must be a number, not dice"),
        (lambda t: t.damage("Ada", 3, "fier"), "Did you mean fire"),
        (lambda t: t.damage("Ada", -3), "use /gm heal"),
        (lambda t: t.rest("Ada", "short"), "in a fight"),
        (lambda t: t.play("Ada", GiveDamage(targets=["Ogre 1"], amount="9")), "Only a GM"),
        (lambda t: t.character("Bo", scores="31 10 10 10 10 10"), "from 1 to 30"),
    ],
)
def test_bad_input_is_refused_with_its_cause(table, attempt, says):
    table.monster("ogre")
    table.monster("ogre")
    table.fight(table.pregen("Ada", "wizard"))
    with pytest.raises(Refused, match=says):
        attempt(table)


def test_a_gm_can_override_a_limit_and_it_is_logged(table):
    ogre = table.monster("ogre")
    table.fight(table.character("Ada"))
    table.use(ogre, "dodge", override=True)
    assert table.last(Overridden).rule.startswith("It is Ada's turn.")
    assert table.effects(ogre) == ["Dodging"]
