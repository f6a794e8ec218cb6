import random
from unittest.mock import patch

import d20
from hypothesis import given, settings
from hypothesis import strategies as st

from innkeep_rules.dice import DiceError, parse, read

quick = settings(derandomize=True, database=None, deadline=None, max_examples=150)


def joined(*parts):
    return st.tuples(*parts).map(lambda drawn: "".join(map(str, drawn)))


def one_of(words):
    return st.sampled_from(words.split())


# Never the same action twice running with h and l: on ties d20 picks one die for both.
modifiers = st.lists(
    one_of("kh2 k>2 k3 pl1 p<3 p4 rr1 rr<3 ro<3 rol1 roh2 ra4 rah1 e4 e<2 eh1 mi2 ma3"),
    max_size=3,
    unique_by=lambda modifier: modifier[0],
).map("".join)
pools = joined(st.integers(0, 5), one_of("d4 d6 d20"), modifiers, st.sampled_from(["", "[fire]"]))
expressions = st.recursive(
    pools | st.integers(0, 20).map(str),
    lambda inner: (
        joined(inner, one_of("+ - *").map(" {} ".format), inner)
        | joined(st.just("("), inner, one_of(")/2 )//3 )%4"))
        | joined(
            st.just("("), inner, one_of("< > <= >= == !=").map(" {} ".format), inner, st.just(")")
        )
        | joined(st.just("-("), inner, st.just(", "), inner, one_of(") )kh1 )kl1 )p>5"))
    ),
    max_leaves=4,
)
scraps = st.lists(
    one_of("1 2 20 d d6 2d20 F % k h l p r o a e mi ! < > = + - * / ( ) , [ ] x # adv . − é")
    | st.just(" "),
    max_size=8,
).map("".join)


def seeded(seed):
    source = random.Random(seed)
    return lambda sides: source.randrange(sides) + 1


@quick
@given(expressions, st.integers(0, 1000))
def test_the_same_faces_give_the_same_total_as_d20(text, seed):
    with patch("d20.expression.random", random.Random(seed)):
        theirs = d20.roll(text).total

    assert parse(text).roll(seeded(seed)).total == theirs


@quick
@given(expressions)
def test_case_and_spacing_change_nothing(text):
    text = text.replace("[fire]", "")
    assert parse(text.upper().replace(" ", "")) == parse(text.replace(" ", "  "))


@quick
@given(st.sampled_from(["", "1d20", "4d6"]), scraps)
def test_any_text_is_refused_or_shown_in_a_spelling_that_rolls_the_same(start, rest):
    try:
        expression = read(start + rest).expression
        roll = expression.roll(seeded(0))
    except DiceError:
        return

    assert parse(str(expression)).roll(seeded(0)) == roll
    assert expression.doubled().count == 2 * expression.count
