"""The contract that every ruleset meets, and the arithmetic of the d20 one."""

import pytest

from innkeep_content import built_in
from innkeep_content.installed import vet_ruleset
from innkeep_rules.dice import Scripted
from innkeep_rules.rulesets import RULESETS, generic
from innkeep_rules.rulesets.d20 import D20, Check
from innkeep_rules.systems.generic import rules_of

SAMPLES = {
    "d20": ({"proficiency": 3}, {"proficiency": 99}, "proficiency", Check(score=16), 15),
    "generic": ({"Might": 3}, {"Might": 99}, "Might", generic.Check(value=3), 15),
}
"""By family: a legal source, an illegal one, their field, a check, and its total on a 12."""


@pytest.mark.parametrize("ruleset", RULESETS, ids=lambda ruleset: ruleset.id)
def test_every_ruleset_meets_the_contract(ruleset):
    legal, illegal, field, check, total = SAMPLES[ruleset.family]
    vet_ruleset(ruleset, [other for other in RULESETS if other is not ruleset])
    catalogue = built_in(ruleset.id).catalogue
    assert catalogue.ruleset is ruleset
    if isinstance(ruleset, generic.Generic):
        ruleset = rules_of(catalogue)

    values = ruleset.derive(ruleset.validate(legal))
    assert values[field.casefold()] == 3
    assert {type(value) for value in values.values()} == {int}
    assert values == ruleset.derive(ruleset.validate(legal))
    with pytest.raises(ValueError, match=field):
        ruleset.validate(illegal)
    with pytest.raises(ValueError, match="charm"):
        ruleset.validate({"charm": 1})
    dice = Scripted([12, 7])
    assert total in ruleset.resolve_check(check, dice)
    assert dice.left == [7]


def test_a_check_names_its_die_modifier_and_proficiency_and_takes_one_die():
    dice = Scripted([12, 7])
    result = D20().resolve_check(Check(score=16, proficient=True, proficiency=2), dice)
    assert (result.die, result.modifier, result.proficiency, result.total) == (12, 3, 2, 17)
    assert dice.left == [7]


@pytest.mark.parametrize(("mode", "die"), [("advantage", 18), ("disadvantage", 3)])
def test_advantage_and_disadvantage_take_exactly_two_dice(mode, die):
    dice = Scripted([18, 3, 7])
    assert D20().resolve_check(Check(score=10, mode=mode), dice).total == die
    assert dice.left == [7]


@pytest.mark.parametrize(("score", "bonus", "total"), [(1, 2, 7), (30, 9, 29)])
def test_scores_run_from_1_to_30_and_proficiency_from_2_to_9(score, bonus, total):
    derived = D20().derive(D20().validate({"scores": [score] * 6, "proficiency": bonus}))
    assert (derived["wisdom"], derived["proficiency"]) == (score, bonus)
    assert D20().resolve_check(Check(score, True, bonus), Scripted([10])).total == total


@pytest.mark.parametrize(
    ("score", "bonus", "field"),
    [(0, 2, "score"), (31, 2, "score"), (10, 1, "proficiency"), (10, 10, "proficiency")],
)
def test_numbers_outside_those_ranges_are_refused_by_name(score, bonus, field):
    with pytest.raises(ValueError, match=field):
        D20().validate({"scores": [score] * 6, "proficiency": bonus})
    with pytest.raises(ValueError, match=field):
        D20().resolve_check(Check(score, True, bonus), Scripted([10]))
