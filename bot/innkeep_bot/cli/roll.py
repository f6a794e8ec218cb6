"""`innkeep roll`."""

import json
from typing import Annotated, Any

import typer

from innkeep_bot.chance import fair_die
from innkeep_bot.ui.dice_text import plain_working
from innkeep_rules.dice import DiceError, Request, Roll, Scripted, read

from .options import AsJson, fail

CONTEXT_SETTINGS = {"ignore_unknown_options": True}
"""Register the command with these, so that `-1d4+5` is an expression and not an option."""


def roll(
    expression: Annotated[
        list[str], typer.Argument(metavar="EXPR", help="Such as 1d20+5, or '6x 4d6dl1'.")
    ],
    faces: Annotated[
        str | None, typer.Option(help="Use these faces, such as 3,4, in place of real dice.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Roll dice."""
    try:
        request = read(_joined(expression))
        rolls = _rolls(request, faces)
    except DiceError as error:
        fail(str(error))
    if as_json:
        typer.echo(json.dumps(_summary(request, rolls)))
        return
    label = f"{request.label}: " if request.label else ""
    for each in rolls:
        typer.echo(f"{label}{plain_working(each)} = {each.total}")


def _joined(words: list[str]) -> str:
    for word in words:
        if word.startswith("--") and word[2:4].isalpha():
            raise DiceError(f"No such option: {word}")
    return " ".join(words)


def _rolls(request: Request, faces: str | None) -> list[Roll]:
    script = None if faces is None else Scripted(_numbers(faces))
    rolls = [request.expression.roll(script or fair_die) for _ in range(request.repeats)]
    if script and script.left:
        raise DiceError(f"Too many faces were given: {', '.join(map(str, script.left))} left over.")
    return rolls


def _numbers(faces: str) -> list[int]:
    try:
        return [int(face) for face in faces.split(",")] if faces.strip() else []
    except ValueError:
        raise DiceError("--faces takes whole numbers with commas between, such as 3,4.") from None


def _summary(request: Request, rolls: list[Roll]) -> dict[str, Any]:
    return {
        "total": sum(each.total for each in rolls),
        "expression": str(request.expression),
        "label": request.label,
        "rolls": [
            {"total": each.total, "kept": each.kept, "working": plain_working(each)}
            for each in rolls
        ],
    }
