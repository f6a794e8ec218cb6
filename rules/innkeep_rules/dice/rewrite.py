"""Makes one expression from another. Works on the parser's tidy spelling, never on raw input."""

import re

from innkeep_rules.dice.errors import DiceError, quoted

# Each piece of a notation but the last ends in its dice, so an anchored search skips every tag.
_DICE = re.compile(r"(\d+)(d(?:\d+|%|F))([^ \]]*)$")
_HOW_MANY = re.compile(r"(?<=[hl])\d+")
_D20 = re.compile(r"(?<!\d)1d20((?:(?:r[ro]?|m[ia])[<>]?=?\d+)*)$")
_TOKEN = re.compile(r"\[[^\]]*\]|[()]| (?:[-+<>]|[<>=!]=) ")
_TAG = re.compile(r"\[([^\]]*)\]")


def doubled(notation: tuple[str, ...]) -> str:
    def twice(dice: re.Match[str]) -> str:
        modifiers = _HOW_MANY.sub(lambda number: str(2 * int(number[0])), dice[3])
        return f"{2 * int(dice[1])}{dice[2]}{modifiers}"

    return "".join(_DICE.sub(twice, piece) for piece in notation[:-1]) + notation[-1]


def with_second_d20(notation: tuple[str, ...], keep: str) -> str:
    """The expression with its leading d20 rolled twice; `keep` is `kh1` or `kl1`."""
    first, found = _D20.subn(rf"2d20\g<1>{keep}", notation[0])
    if not found:
        raise DiceError("Advantage and disadvantage need the first dice to be a single d20.")
    return first + "".join(notation[1:])


def by_tag(text: str) -> dict[str, str]:
    texts: dict[str, str] = {}
    waiting = ""
    for term in _terms(text):
        tags = {tag.lower() for tag in _TAG.findall(term)}
        if len(tags) > 1:
            raise DiceError(
                f"{quoted(term.removeprefix(' + '))} mixes types. "
                "Give each type its own term, as in 2d6[fire] + 3[cold]."
            )
        waiting += term
        for tag in tags:
            texts[tag] = texts.get(tag, "") + waiting
            waiting = ""
    if waiting:
        texts[""] = waiting
    return {tag: _standing_alone(terms) for tag, terms in texts.items()}


def _standing_alone(terms: str) -> str:
    # A leading minus would bind tighter than the subtraction did, and -7 // 2 is not -(7 // 2).
    return f"0{terms}" if terms.startswith(" - ") else terms.removeprefix(" + ")


def _terms(text: str) -> list[str]:
    """What the outermost + and - join, each with its sign. A comparison is one term."""
    terms, start, depth = [], 0, 0
    for token in _TOKEN.finditer(text):
        if token[0] in ("(", ")"):
            depth += 1 if token[0] == "(" else -1
        elif depth or token[0].startswith("["):
            continue
        elif token[0] in (" + ", " - "):
            terms.append(text[start : token.start()])
            start = token.start()
        else:
            return [text]
    return [*terms, text[start:]]
