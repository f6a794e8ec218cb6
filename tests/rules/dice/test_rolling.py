from dataclasses import dataclass

import pytest
from pydantic import BaseModel, TypeAdapter

from innkeep_rules.dice import DiceError, Roll, Scripted, parse


def rolled(text, *faces):
    dice = Scripted(faces)
    roll = parse(text).roll(dice)
    assert dice.left == []
    return roll


@pytest.mark.parametrize(
    ("text", "faces", "total"),
    [
        ("d20+5", [12], 17),
        ("2 D 6 + 1", [3, 4], 8),
        ("1d8 + -3", [2], -1),
        ("-1d4", [3], -3),
        ("10 - 1d4 - 2", [3], 5),
        ("0d6", [], 0),
        ("4dF", [1, 2, 3, 3], 1),
        ("4dfkh1", [1, 2, 1, 1], 0),
        ("2d20kh", [4, 17], 17),
        ("2d20 KL 1", [4, 17], 4),
        ("4d6kh9", [1, 2, 3, 4], 10),
        ("4d6kh0", [1, 2, 3, 4], 0),
        ("4d6k3", [3, 6, 3, 5], 6),
        ("4d6k>2k1", [1, 2, 3, 4], 8),
        ("4d6k>=3", [1, 2, 3, 4], 7),
        ("4d6p<3", [1, 2, 3, 4], 7),
        ("4d6d1", [1, 2, 3, 4], 9),
        ("4d6dh", [1, 2, 3, 4], 6),
        ("4d6dl1dl1", [1, 2, 3, 4], 7),
        ("4d6pl1ph1", [3, 3, 3, 3], 6),
        ("3d6kh1kl1", [3, 3, 3], 6),
        ("2d6rr1", [1, 4, 1, 5], 9),
        ("2d6ro<3", [1, 3, 2], 5),
        ("1d6r", [1, 1, 2], 2),
        ("1d6r<2", [2, 1, 3], 3),
        ("1d6rr<2", [2], 2),
        ("3d6rol1", [4, 2, 5, 1], 10),
        ("2d6ra6", [6, 6, 6], 18),
        ("2d6e6", [6, 1, 6, 2], 15),
        ("1d6e", [6, 2], 8),
        ("2d6eh1", [2, 4, 5, 5], 16),
        ("1d6!>5", [5, 6, 4], 15),
        ("1d6e>5", [5], 5),
        ("1d6!=3", [6], 1),
        ("2d6!kh2", [6, 1, 3], 9),
        ("3d6mi2ma5", [1, 3, 6], 10),
        ("(1d4, 1d6 + 1, 3)kl2", [4, 1], 5),
        ("(4d6)kh3", [1, 2, 3, 4], 9),
        ("(4d6,)kh3", [1, 2, 3, 4], 10),
        ("(1d4 + 1) * 2", [2], 6),
        ("1d6 / 2 + 1d6 / 2", [3, 5], 4),
        ("1d6 * 1.5", [3], 4),
        ("2 × 1d6 ÷ 4", [6], 3),
        ("1d20 + 5 >= 15", [10], 1),
        ("d% % 10", [47], 7),
    ],
)
def test_totals(text, faces, total):
    roll = rolled(text, *faces)
    assert (roll.total, type(roll.total)) == (total, int)


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("(10, 25 / 2)kh1", 12),
        ("2 + (5 >= 9)", 2),
        ("(3 + 1) / 2", 2),
        ("-7 / 2", -3),
        ("-7 // 2", -4),
        ("1 / 49 * 49", 1),
        ("2 + 3 * 4 - 1", 13),
        ("0d6 + 2", 2),
        ("1d1", None),
    ],
)
def test_constants(text, value):
    assert parse(text).constant == value


def test_a_roll_records_each_face_and_its_fate():
    roll = rolled("2d20kh1+1d6!+1d4mi2+5", 17, 4, 6, 2, 1)

    assert roll.text == "2d20kh1 + 1d6! + 1d4mi2 + 5"
    assert roll.throws == (((17, 4), ".x"), ((6, 2), "!."), ((1, 2), ">."))
    assert roll.kept == [17, 6, 2, 2]


def test_a_roll_survives_json_in_a_model_and_in_a_dataclass():
    class Model(BaseModel):
        roll: Roll

    @dataclass
    class Plain:
        roll: Roll

    roll = rolled("2d20kh1 + 1d4[fire]", 17, 4, 2)
    adapter = TypeAdapter(Plain)

    assert Model.model_validate_json(Model(roll=roll).model_dump_json()).roll.kept == [17, 2]
    assert adapter.validate_json(adapter.dump_json(Plain(roll))).roll == roll


@pytest.mark.parametrize(
    ("text", "critical"),
    [
        ("1d8+2d6[2d6 fire]+3", "2d8 + 4d6 [2d6 fire] + 3"),
        ("2d6ro<3", "4d6ro<3"),
        ("2d6kh1", "4d6kh2"),
        ("(1d6, d8)kh1", "(2d6, 2d8)kh1"),
        ("1000d6", "2000d6"),
        ("5", "5"),
    ],
)
def test_doubling(text, critical):
    assert str(parse(text).doubled()) == critical


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("2d6[fire]+3[Cold]", {"fire": "2d6 [fire]", "cold": "3 [Cold]"}),
        ("1d8+3[slashing]+1d4", {"slashing": "1d8 + 3 [slashing]", "": "1d4"}),
        ("1[a]+2[b]-3[a]", {"a": "1 [a] - 3 [a]", "b": "2 [b]"}),
        ("1[a]-7//2[b]", {"a": "1 [a]", "b": "0 - 7 // 2 [b]"}),
        ("(2d6+1)[fire]*2", {"fire": "(2d6 + 1) [fire] * 2"}),
        ("2d6", {"": "2d6"}),
    ],
)
def test_splitting_by_tag(text, parts):
    assert {tag: str(part) for tag, part in parse(text).by_tag().items()} == parts


@pytest.mark.parametrize("text", ["(1d6[fire]+1d6[cold])/2", "1d6[a][b]", "1d6[a]+1 > 2[b]"])
def test_tags_that_share_a_term_cannot_be_split(text):
    with pytest.raises(DiceError, match="mixes types"):
        parse(text).by_tag()


@pytest.mark.parametrize(
    ("text", "mean"),
    [("2d6+3", 10), ("4dF", 0), ("8d6/2", 14), ("2d20kh1", 13.8), ("4d6dl1", 12.2), ("7/2", 3)],
)
def test_average(text, mean):
    assert parse(text).average == pytest.approx(mean, abs=0.15)


@pytest.mark.parametrize(("faces", "cause"), [([3], "Too few"), ([3, 7], "cannot show 7")])
def test_scripted_faces_must_fit(faces, cause):
    with pytest.raises(DiceError, match=cause):
        parse("2d6").roll(Scripted(faces))
