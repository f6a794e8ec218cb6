from collections import Counter
from fractions import Fraction
from itertools import product

import icepool
import pytest
from icepool import d, d4, d6, d8, d20

from innkeep_rules.dice import DiceError, Scripted, parse
from innkeep_rules.dice.odds import odds

GREAT_WEAPON = d6.reroll([1, 2], depth=1)

# An expression, the sides of every die it could need, and the same roll built in icepool.
FINITE = [
    ("2d6 + 3", [6, 6], 2 @ d6 + 3),
    ("1d8 - 1d4", [8, 4], d8 - d4),
    ("d%", [100], d(100)),
    ("4dF", [3] * 4, 4 @ icepool.Die([-1, 0, 1])),
    ("2d20kh1", [20, 20], icepool.highest(d20, d20)),
    ("2d20kl1", [20, 20], icepool.lowest(d20, d20)),
    ("4d6dl1", [6] * 4, d6.highest(4, 3)),
    ("4d6dh2", [6] * 4, d6.lowest(4, 2)),
    ("4d6pl1ph1", [6] * 4, d6.middle(4, 2)),
    ("3d6kh1kl1", [6] * 3, d6.pool(3)[1, 0, 1].sum()),
    ("3d6k>3", [6] * 3, 3 @ d6.map(lambda face: face * (face > 3))),
    ("3d4p4kh1", [4] * 3, d4.map({4: 0}).highest(3, 1)),
    ("2d6ro<3", [6] * 4, 2 @ GREAT_WEAPON),
    ("2d6ro<3kh1", [6] * 4, GREAT_WEAPON.highest(2, 1)),
    ("2d6rol1", [6] * 3, d6.highest(2, 1) + d6),
    ("1d6ra6", [6, 6], d6.explode(depth=1)),
    ("3d6mi2ma5", [6] * 3, 3 @ d6.clip(2, 5)),
    ("(1d6, 1d8, 4)kh1", [6, 8], icepool.highest(d6, d8, 4)),
    ("(1d4, 1d6, 1d8)kl2", [4, 6, 8], icepool.lowest(d4, d6, d8, keep=2)),
    ("(1d4, 1d6)", [4, 6], d4 + d6),
    ("3d6 / 2", [6] * 3, (3 @ d6) // 2),
    ("1d6 / 2 + 1d6 / 2", [6, 6], (2 @ d6) // 2),
    ("1d6 * 1d4 % 5", [6, 4], d6 * d4 % 5),
    ("1d20 + 5 >= 15", [20], icepool.Die({0: 9, 1: 11})),
    ("0d6 + 2", [], icepool.Die([2])),
]


def chances(die):
    return {total: Fraction(ways, die.denominator()) for total, ways in die.items() if ways}


@pytest.mark.parametrize(("text", "sides", "die"), FINITE, ids=[case[0] for case in FINITE])
def test_rolls_and_odds_both_agree_with_icepool(text, sides, die):
    every_way = product(*(range(1, each + 1) for each in sides))
    totals = Counter(parse(text).roll(Scripted(faces)).total for faces in every_way)

    assert chances(icepool.Die(totals)) == chances(die)
    assert odds(parse(text)).chances == chances(die)


@pytest.mark.parametrize(
    ("text", "die", "cut_off"),
    [
        ("2d6!", 2 @ d6.explode(depth=9), 9),
        ("1d6!>5", d6.explode([5, 6], depth=9), 9),
        ("1d6e7", d6, None),
        ("2d6rr<3", 2 @ d6.reroll([1, 2], depth="inf"), None),
        ("4d6r1dl1", d6.reroll([1], depth="inf").highest(4, 3), None),
        ("20d6kh10", d6.highest(20, 10), None),
        ("40d6", 40 @ d6, None),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_odds_of_rolls_too_many_to_list(text, die, cut_off):
    result = odds(parse(text))
    assert (result.chances, result.cut_off) == (chances(die), cut_off)


def test_summary():
    result = odds(parse("5 - 2d6"))

    assert (result.min, result.mean, result.max) == (-7, -2, 3)
    assert list(result.chances) == list(range(-7, 4))
    assert result.at_least(2) == Fraction(3, 36)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1000d6", "too long"),
        ("1000d6kh999", "too long"),
        ("1d999999999", "too long"),
        ("1d2000 * 1d2000", "too long"),
        ("20d6ra6", "too long"),
        ("4d6!kh3", "in that order"),
        ("6 / (1d6 - 1)", "zero"),
    ],
)
def test_refusals(text, cause):
    with pytest.raises(DiceError, match=cause):
        odds(parse(text))
