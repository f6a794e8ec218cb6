import json

import pytest
import typer
from typer.testing import CliRunner

from innkeep_bot.cli.roll import CONTEXT_SETTINGS, roll

app = typer.Typer()
app.command(context_settings=CONTEXT_SETTINGS)(roll)


def run(*arguments):
    return CliRunner().invoke(app, arguments)


def test_prints_the_working_and_the_total():
    result = run("1d20+5", "adv", "Stealth", "--faces", "17,4")
    assert result.stdout == "Stealth: 2d20kh1 (17, 4 dropped) + 5 = 22\n"


@pytest.mark.parametrize(
    ("text", "faces", "totals"),
    [("2d6+1", "3,4", [8]), ("-1d4+5", "3", [2]), ("2x 1d6", "3, 4", [3, 4]), ("7", "", [7])],
)
def test_json(text, faces, totals):
    answer = json.loads(run(text, "--faces", faces, "--json").stdout)

    assert answer["total"] == sum(totals)
    assert [each["total"] for each in answer["rolls"]] == totals


def test_real_dice_are_the_default():
    assert 3 <= json.loads(run("3d6", "--json").stdout)["total"] <= 18


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["2d6", "--faces", "3"], "Too few"),
        (["2d6", "--faces", "3,4,5"], "5 left over"),
        (["2d6", "--faces", "3,9"], "cannot show 9"),
        (["2d6", "--faces", "3,x"], "whole numbers"),
        (["1d20+", "--json"], "must follow"),
        (["1d20", "--jsno"], "No such option"),
    ],
)
def test_bad_input_gives_its_cause_on_standard_error(arguments, cause):
    result = run(*arguments)

    assert (result.exit_code, result.stdout) == (1, "")
    assert cause in result.stderr
