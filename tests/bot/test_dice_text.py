import pytest

from innkeep_bot.chance import fair_die
from innkeep_bot.ui.dice_text import LIMIT, plain_working, working
from innkeep_bot.ui.text import clip, escape
from innkeep_rules.dice import Scripted, parse


@pytest.mark.parametrize(
    ("text", "faces", "shown"),
    [
        ("2d20kh1+5", [17, 4], "2d20kh1 (17, ~~4~~) + 5"),
        ("2d6ro1", [1, 3, 5], "2d6ro1 (~~1~~, 5, 3)"),
        ("1d6!", [6, 2], "1d6! (6!, 2)"),
        ("2d6mi2", [1, 4], "2d6mi2 (1→2, 4)"),
        ("(1d4,1d6)kh1", [2, 5], "(1d4 (~~2~~), 1d6 (5))kh1"),
        ("d%*2-1", [40], r"1d% (40) \* 2 - 1"),
        ("1d4[*%s*]", [3], r"1d4 (3) \[\*%s\*\]"),
        ("7", [], "7"),
    ],
)
def test_working(text, faces, shown):
    assert working(parse(text).roll(Scripted(faces))) == shown


def test_plain_working_has_no_markup():
    roll = parse("2d20kh1[luck]*2").roll(Scripted([17, 4]))
    assert plain_working(roll) == "2d20kh1 (17, 4 dropped) [luck] * 2"


@pytest.mark.parametrize(
    "text",
    ["999d6kh1+1d4", "+".join(["9d999999999kl1"] * 13), "*".join(["d1"] * 20) + "<9d9" * 35],
    ids=["one long list", "long faces", "many lists"],
)
def test_long_rolls_are_shortened_between_dice(text):
    shown = working(parse(text).roll(lambda sides: sides))

    assert len(shown) <= LIMIT
    assert "…)" in shown
    assert shown.count("~~") % 2 == 0


def test_a_short_list_is_kept_whole_beside_a_long_one():
    assert working(parse("998d6+2d4").roll(lambda sides: 3)).endswith("3, …) + 2d4 (3, 3)")


@pytest.mark.parametrize(
    ("typed", "escaped"),
    [
        ("*a* _b_ ~~c~~ `d` ||e|| \\", r"\*a\* \_b\_ \~\~c\~\~ \`d\` \|\|e\|\| \\"),
        ("<@1> @everyone", r"\<@1> @everyone"),
        ("[here](there)", r"\[here\](there)"),
        ("# a\n> b\n - c\n-# d\n1. e", "\\# a\n\\> b\n \\- c\n\\-# d\n1\\. e"),
        ("Half-elf #2 > 1.5", "Half-elf #2 > 1.5"),
    ],
)
def test_escape(typed, escaped):
    assert escape(typed) == escaped


@pytest.mark.parametrize(
    ("text", "limit", "clipped"),
    [("goblin", 6, "goblin"), ("goblin", 4, "gob…"), (r"ab\*cd", 4, "ab…"), ("goblin", 0, "")],
)
def test_clip(text, limit, clipped):
    assert clip(text, limit) == clipped


def test_real_dice_show_every_face_and_no_other():
    assert {fair_die(6) for _ in range(2000)} == {1, 2, 3, 4, 5, 6}
