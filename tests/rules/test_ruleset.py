"""The ruleset contract, as the d20 ruleset meets it."""

import pytest

from innkeep_rules.dice import Scripted
from innkeep_rules.rulesets.d20 import D20, Check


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
