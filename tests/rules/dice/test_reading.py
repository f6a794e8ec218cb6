import pytest

from innkeep_rules.dice import DiceError, parse, read


@pytest.mark.parametrize(
    ("typed", "expression", "label", "repeats"),
    [
        ("1d20+5 adv", "2d20kh1 + 5", "", 1),
        ("DIS d20+1d4", "2d20kl1 + 1d4", "", 1),
        ("1d20adv + 5 Stealth", "2d20kh1 + 5", "Stealth", 1),
        ("1d20+5 stealth with advantage", "2d20kh1 + 5", "stealth", 1),
        ("1d20ro1 adv", "2d20ro1kh1", "", 1),
        ("1d20 adv dis", "1d20", "", 1),
        ("1d20 disarm the adventurer", "1d20", "disarm the adventurer", 1),
        ("1d20[adv]", "1d20 [adv]", "", 1),
        ("1d20 # adv with my +1 d8 sword", "1d20", "adv with my +1 d8 sword", 1),
        ("1d20 vs AC 15", "1d20", "vs AC 15", 1),
        ("1d20 (Éowyn’s half-elf)", "1d20", "(Éowyn’s half-elf)", 1),
        ("1d20 🎲 luck", "1d20", "🎲 luck", 1),
        ("3x 1d20+5", "1d20 + 5", "", 3),
        ("6#4d6dl1 stats", "4d6dl1", "stats", 6),
        (" 2 X d20 adv ", "2d20kh1", "", 2),
        ("4d6 kh3 keep these", "4d6kh3", "keep these", 1),
    ],
)
def test_requests(typed, expression, label, repeats):
    request = read(typed)
    assert (str(request.expression), request.label, request.repeats) == (expression, label, repeats)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "nothing to roll"),
        ("1d20+", 'follow the last "\\+"'),
        ("1d20 + dex", 'at "dex"'),
        ("2d6 3", 'missing before "3"'),
        ("2d6 d8", "would not count"),
        ("1d20d4", "To add dice"),
        ("1d20+5 d4", "two things"),
        ("1d20 dex + 3", "would not count"),
        ("1d8 slashing 2d6 fire", "would not count"),
        ("1d20 plus 3", "would not count"),
        ("1d20 \u2795 3", "would not count"),
        ("1d20 x3", "would not count"),
        ("2d20+5 kh1", "would not count"),
        ("1d20+5fire", 'Cannot read "fire"'),
        ("1d20 ^ 2", "Cannot read"),
        ("(1d20", "never closed"),
        ("1d20)", "never opened"),
        ("1d6[fire", "never closed"),
        ("1d6[ ]", "tag is empty"),
        ("1d0", "at least one side"),
        ("4d6k", "needs a number"),
        ("1d6mi>2", "plain number"),
        ("(1d6, 2)e6", "only keep or drop"),
        ("1d6!!", "Compounding"),
        ("1d6!p", "Penetrating"),
        ("1d6! > 5", "to compare"),
        ("1d6rr<4rr>3", "forever"),
        ("2d6rrl1", "forever"),
        ("2d6eh1e1", "only one selector"),
        ("1/0", "divides by zero"),
        ("2d6 adv", "single d20"),
        ("11d20 adv", "single d20"),
        ("2d20kh1 adv", "single d20"),
        ("1d20 no advantage", "part of the label"),
        ("1d20 take advantage of him", "part of the label"),
        ("0x 1d20", "1 to 20"),
        ("21x 1d20", "1 to 20"),
        ("2x3", "no dice to repeat"),
        ("1d6" + "ro1" * 7, "Too many modifiers"),
        ("999999999 * 999999999", "too large"),
    ],
)
def test_refusals_name_the_cause(typed, cause):
    with pytest.raises(DiceError, match=cause):
        read(typed)


@pytest.mark.parametrize("text", ["1d20 stealth", "1d20 adv", "3x 1d20", "1d20 # note"])
def test_parse_takes_only_an_expression(text):
    with pytest.raises(DiceError):
        parse(text)
