"""A game as its GM writes it, and its arithmetic."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import ValidationError

from innkeep_content.games import GameForm, ready_games
from innkeep_rules.dice import Scripted
from innkeep_rules.kernel import complaint
from innkeep_rules.rulesets.generic import Check, Game, Generic

BANDS = "2d6: Miss, 7\N{NO-BREAK SPACE}Mixed, 10+ Success"
PRINTED = "2d6: 6- Miss, 7–9 Mixed, 10+ Success"
POOL = "Dice pool of d6s, hits on 5+"


@pytest.mark.parametrize(
    ("line", "check", "faces", "score", "verdict"),
    [
        ("d20", Check(2, 15), [13], 15, "Success"),
        ("d20", Check(-2, 15), [16], 14, "Failure"),
        ("4dF", Check(1), [1, 3, 3, 2], 2, ""),
        (BANDS, Check(-3), [1, 1], -1, "Miss"),
        (BANDS, Check(0), [3, 3], 6, "Miss"),
        (BANDS, Check(0), [4, 5], 9, "Mixed"),
        (BANDS, Check(1), [4, 5], 10, "Success"),
        (PRINTED, Check(-3), [1, 1], -1, "Miss"),
        (PRINTED, Check(1), [3, 3], 7, "Mixed"),
        ("d6 pool, hits on 6", Check(2), [6, 5], 1, ""),
        ("percentile", Check(40), [40], 40, "Success"),
        ("d100", Check(99), [100], 100, "Failure"),
        (POOL, Check(4, 2), [5, 4, 6, 1], 2, "Success"),
        (POOL, Check(2, 2), [5, 4], 1, "Failure"),
        (POOL, Check(-1), [], 0, ""),
    ],
)
def test_a_check_takes_its_dice_and_gives_its_verdict(line, check, faces, score, verdict):
    dice = Scripted([*faces, 1])

    result = Generic().playing(Game(check=line)).resolve_check(check, dice)

    assert (result.score, result.verdict, dice.left) == (score, verdict, [1])


@pytest.mark.parametrize(
    ("formula", "value"),
    [
        ("10-Wit", 13),
        ("Wit // 2", -2),
        ("wit_and grit+Wit", 2),
        ("(Wit, 1)kh1", 1),
        ("Wit and Grit * 9999", 9999),
    ],
)
def test_a_formula_is_worked_out_from_names_in_any_case(formula, value):
    game = Game(attributes={"Wit": "-5 to 5", "Wit and Grit": "5-9"}, derived={"Poise": formula})
    rules = Generic().playing(game)

    assert rules.derive(rules.validate({"WIT": -3}))["poise"] == value


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ({"attributes": {"Wit": "high"}}, "is not a range"),
        ({"attributes": {"Wit": "1 to 5, usually 9"}}, "from low to high"),
        ({"attributes": {"dF": "1 to 5"}}, "already means something"),
        ({"attributes": {"<@1>": "1 to 5"}}, "plain letters"),
        ({"derived": {"Poise": "Poise + 1"}}, "names that it can use: none"),
        ({"derived": {"Poise": "1", "POISE": "2"}}, "two things have this name"),
        ({"derived": {"A": "0", "B": "6 / A"}}, "divide only by a plain number"),
        ({"derived": {"Poise": "__import__('os')"}}, "Poise: Expected dice or a number"),
        ({"pools": {"Luck": "1d6"}}, "with no dice"),
        ({"check": "2d6: 7 Mixed, Miss"}, "from worst to best"),
        ({"check": "2d6: 2-6 Miss, 8-9 Mixed"}, "with no gap"),
        ({"check": "pool of d6, hits on 7"}, "from 2 to 6"),
        ({"check": "cards"}, "is not a check"),
        ({"initiative": "1d20 + Speed"}, "initiative: "),
    ],
)
def test_a_fault_in_a_game_is_named(written, cause):
    with pytest.raises(ValidationError) as raised:
        Game(**written)

    assert cause in complaint(raised.value)


_PIECES = ["Wit", "Grit", "2", "0", "1d6", " ", *"+-*/%(){},#", "//", "kh1", "d4", ">"]


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(_PIECES), max_size=7).map("".join), st.integers(-9999, 9999))
def test_a_formula_that_is_accepted_works_for_any_values(formula, wit):
    attributes, game = {"Wit": "-9999 to 9999", "Grit": "0 to 0"}, Game()
    with suppress(ValidationError):
        game = Game(attributes=attributes, derived={"Poise": formula})

    assert all(abs(n) <= 9999 for n in Generic().playing(game).derive({"wit": wit}).values())


def test_the_ready_made_games_cover_every_kind_of_check_and_fit_the_form():
    games = ready_games().values()

    assert {Generic().playing(game).kind_of_check for game in games} == {
        "total",
        "percentile",
        "pool",
    }
    assert len({GameForm.of(game).pack() for game in games}) == 4
