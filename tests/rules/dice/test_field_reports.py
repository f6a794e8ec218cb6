"""Faults that players have met in other dice rollers."""

import pytest

from innkeep_rules.dice import DiceError, Scripted, parse, read


@pytest.mark.parametrize(
    "label",
    ["dex save", "please hit", "keep watch", "kill it", "el toro", "mi amigo", "roll", "dfense"],
)
@pytest.mark.parametrize("text", ["1d20", "1d20+6"])
def test_words_are_a_label_and_never_a_die_or_an_operator(text, label):
    assert read(f"{text} {label}") == (parse(text), label, 1)


@pytest.mark.parametrize(
    ("text", "faces", "total"),
    [
        ("1D20", [20], 20),
        ("4d6dl1", [4, 1, 6, 3], 13),
        ("1d6!", [6, 6, 2], 14),
        ("d%", [100], 100),
        ("d%", [1], 1),
        ("1d20 − 1", [10], 9),
    ],
)
def test_common_spellings_mean_what_they_say(text, faces, total):
    dice = Scripted(faces)
    assert (read(text).expression.roll(dice).total, dice.left) == (total, [])


def test_a_thousand_dice_get_an_answer():
    assert parse("1000d6kh999").roll(lambda sides: 2).total == 1998


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("+".join(["1000d6kh999"] * 5), "too many dice"),
        ("20x 1000d6kh999", "too many dice"),
        ("(" * 500 + "1" + ")" * 500, "too long"),
        ("(" * 21 + "1" + ")" * 21, "nest too deeply"),
        ("-" * 150 + "1", "nest too deeply"),
        ("1d1e1", "forever"),
        ("1d1!", "forever"),
        ("9" * 5000, "too long"),
        ("1d" + "9" * 10, "at most 9 digits"),
    ],
    ids=lambda value: value[:20],
)
def test_outsized_input_is_refused_before_any_die_is_rolled(text, cause):
    with pytest.raises(DiceError, match=cause):
        read(text)


@pytest.mark.parametrize(
    ("text", "cause"), [("1d6!", "100 times"), ("1d6rr6", "100 times"), ("900d6!", "2,000 dice")]
)
def test_endless_luck_is_stopped(text, cause):
    with pytest.raises(DiceError, match=cause):
        parse(text).roll(lambda sides: sides)
