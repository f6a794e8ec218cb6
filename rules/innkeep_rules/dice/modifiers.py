"""Reads the modifiers after dice or a set, in Avrae's spelling and Roll20's."""

import re

from innkeep_rules.dice.errors import DiceError, quoted
from innkeep_rules.dice.limits import MAX_DIGITS, MAX_MODIFIERS
from innkeep_rules.dice.nodes import Pool, Set
from innkeep_rules.dice.steps import Action, Selector, Step

_ACTIONS: dict[str, Action] = {
    "k": "k", "p": "p", "d": "p", "rr": "rr", "r": "rr", "ro": "ro", "ra": "ra", "e": "e", "!": "e",
    "mi": "mi", "ma": "ma",
}  # fmt: skip
_AFTER_BANG = {"!": "Compounding", "p": "Penetrating"}

# After a space only a whole modifier counts, so that "please" and "dex" stay words.
SPACED = r" +(?:[kpd] *[hl](?![a-z])|(?:r[roa]?|[kpe]) *(?:[hl<>=]=? *)?\d|m[ia] *\d|!(?!=))"
_MODIFIER = re.compile(
    rf"(?:(?={SPACED}) +)?(r[roa]?|m[ia]|[kpde]|!(?!=))"
    r"(?: *([hl](?![a-z])|[<>]=?|=(?!=))|([hl]))?(?: *(\d+))?",
    re.ASCII | re.IGNORECASE,
)


def whole_number(digits: str) -> int:
    if len(digits) > MAX_DIGITS:
        raise DiceError(f"{quoted(digits)} is too long: a number has at most {MAX_DIGITS} digits.")
    return int(digits)


def read_modifiers(text: str, at: int, target: Pool | Set) -> tuple[str, int]:
    """Give the target the steps written at `at`. Returns their tidy spelling and where they end."""
    spelling = previous = ""
    while found := _MODIFIER.match(text, at):
        if spelling.endswith("!") and (other := _AFTER_BANG.get(found[1].lower())):
            raise DiceError(f"{other} dice (!{found[1]}) are not supported. One ! explodes.")
        name, kind, number = _fill_in(found, target)
        step = Step(_ACTIONS[name], (_selector(name, kind, number, target),))
        if name == previous and name not in ("mi", "ma", "d"):
            step = Step(step.action, target.steps[-1].selectors + step.selectors)
            target.steps = target.steps[:-1]
        _add(step, target)
        spelling += f"{name}{kind}{'' if number is None else number}"
        previous, at = name, found.end()
    return spelling, at


def _fill_in(found: re.Match[str], target: Pool | Set) -> tuple[str, str, int | None]:
    """The name, selector kind and number of a modifier, with what may be left out put in."""
    name, kind = found[1].lower(), (found[2] or found[3] or "").lower()
    number = whole_number(found[4]) if found[4] else None
    if isinstance(target, Set) and name not in ("k", "p", "d"):
        raise DiceError(f"{quoted(found[0])} works on dice. A set can only keep or drop.")
    if name == "!" and " " in found[0].strip():
        raise _unfinished(found, "Write 1d6!>5 to explode on 5 or more, or (1d6!) > 5 to compare.")
    if name in ("r", "!") and kind in ("<", ">"):
        kind += "="  # Roll20's own spellings keep Roll20's meaning, which includes the number
    if kind == "=" and number is not None:
        kind = ""
    if name == "d" and kind not in ("h", "l"):
        size = target.count if isinstance(target, Pool) else len(target.members)
        if kind or number is None or number >= size:
            raise _unfinished(found, "To drop dice, write dl1 or dh1. To add dice, use +.")
        kind = "l"
    if number is None and (kind or name != "!"):
        number = _default(found, name, kind, target)
    return name, kind, number


def _default(found: re.Match[str], name: str, kind: str, target: Pool | Set) -> int:
    if (name in ("k", "p", "d") and kind in ("h", "l")) or (name == "r" and not kind):
        return 1
    if name == "e" and not kind and isinstance(target, Pool):
        return target.sides + target.shift
    raise _unfinished(found, "A modifier needs a number, as in kh1 or ro<3.")


def _unfinished(found: re.Match[str], advice: str) -> DiceError:
    return DiceError(f"Cannot read {quoted(found.string[found.start() :])}. {advice}")


def _selector(name: str, kind: str, number: int | None, target: Pool | Set) -> Selector:
    if number is None:
        assert isinstance(target, Pool)
        return "=", target.sides + target.shift
    if name in ("mi", "ma"):
        if kind:
            raise DiceError(f"{name} takes a plain number, as in {name}2.")
        return "<" if name == "mi" else ">", number
    if kind in ("<=", ">="):
        return kind[0], number + (1 if kind == "<=" else -1)
    return kind or "=", number


def _add(step: Step, target: Pool | Set) -> None:
    target.steps += (step,)
    if sum(len(each.selectors) for each in target.steps) > MAX_MODIFIERS:
        raise DiceError(f"Too many modifiers in a row: the limit is {MAX_MODIFIERS}.")
    if isinstance(target, Set) or step.action in ("k", "p"):
        return
    target.sifts_only = False
    if step.action == "e" and step.ranks and len(step.selectors) > 1:
        raise DiceError("Exploding the highest or lowest dice takes only one selector.")
    if step.action == "rr" and (step.ranks or _picks_every_face(step, target)):
        raise DiceError("That would reroll forever. To reroll once, use ro.")
    if step.action == "e" and _picks_every_face(step, target):
        raise DiceError("That would explode forever, as every face explodes. Leave a face out.")


def _picks_every_face(step: Step, pool: Pool) -> bool:
    low, high = 1 + pool.shift, pool.sides + pool.shift
    for kind, number in step.selectors:
        if kind == "<":
            low = max(low, number)
        elif kind == ">":
            high = min(high, number)
    return all(("=", face) in step.selectors for face in range(low, high + 1))
