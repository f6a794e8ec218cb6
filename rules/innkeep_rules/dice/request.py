"""What a player types: repeats, an expression, advantage and a label."""

import re
from functools import lru_cache
from typing import NamedTuple

from innkeep_rules.dice.errors import DiceError, quoted
from innkeep_rules.dice.expression import Expression
from innkeep_rules.dice.limits import MAX_DICE, MAX_REPEATS
from innkeep_rules.dice.modifiers import SPACED
from innkeep_rules.dice.parser import Parser, normalised, unreadable
from innkeep_rules.dice.rewrite import with_second_d20

_REPEATS = re.compile(r" *(\d+) *[xX#]", re.ASCII)
_EDGE = re.compile(
    r"\[[^\]]*\]|#.*|(?<![^\W\d])(?:with +)?(adv(?:antage)?|dis(?:adv(?:antage)?)?)(?![\w'’])",
    re.IGNORECASE,
)
_LABEL_START = re.compile(r" +(?:\(? *[^\W\d]|[\"':@?]|[^\x00-\x7f])")
_MEANT_TO_COUNT = re.compile(
    rf"^{SPACED}|^ +x *\d|^ +[^\w\x00-\x7f]+ *\d"
    r"|(?<![a-z'’])d(?: *\d|%|f\b)|[-+*/][ (]*\d|\+ *[a-z]|[<>]=? *\d|\b(?:plus|minus|times) +\d",
    re.IGNORECASE,
)


class Request(NamedTuple):
    expression: Expression
    label: str = ""
    repeats: int = 1


@lru_cache(maxsize=4096)
def read(text: str) -> Request:
    """Read a roll such as `3x 1d20+5 adv longsword`."""
    plain, repeats = normalised(text), 1
    if found := _REPEATS.match(plain):
        repeats, text, plain = int(found[1]), text[found.end() :], plain[found.end() :]
    lower = plain.lower()
    edges = []
    if "adv" in lower or "dis" in lower:
        edges = [edge for edge in _EDGE.finditer(plain) if edge[1]]
        text, plain = _blanked(text, edges), _blanked(plain, edges)
    parsed = Parser(plain)
    label = _label(text[parsed.at :], plain[parsed.at :]) if parsed.at < len(plain) else ""
    expression = Expression(parsed)
    if edges:
        expression = _with_edges(expression, edges, parsed)
    if found:
        _check_repeats(repeats, expression)
    return Request(expression, label, repeats)


def _blanked(text: str, edges: list[re.Match[str]]) -> str:
    for edge in edges:
        text = text[: edge.start()] + " " * len(edge[0]) + text[edge.end() :]
    return text


def _with_edges(expression: Expression, edges: list[re.Match[str]], parsed: Parser) -> Expression:
    """Apply the words for advantage and disadvantage, unless they may be part of a sentence."""
    words = parsed.text.partition("#")[0]
    for edge in edges:
        before = words[parsed.at : edge.start()].lower().split()
        if before and (words[edge.end() :].strip() or before[-1] in ("no", "not", "without")):
            raise DiceError(
                f"{quoted(edge[1])} could be part of the label. "
                "Put it right after the roll, or put # before the label."
            )
    keeps = {"kh1" if edge[1][0] in "aA" else "kl1" for edge in edges}
    twice = with_second_d20(expression.notation, min(keeps))
    # SRD, Advantage/Disadvantage: with both, roll one d20.
    return Expression(Parser(twice)) if len(keeps) == 1 else expression


def _label(typed: str, plain: str) -> str:
    """The words after the expression. Those before any # must not look like more of the roll."""
    words = plain.partition("#")[0]
    if words.strip():
        if not _LABEL_START.match(words) or not words.strip()[0].isprintable():
            raise unreadable(words)
        if _MEANT_TO_COUNT.search(words) or words.strip()[0].isnumeric():
            raise DiceError(
                f"{quoted(words)} looks like part of the roll, but would not count. "
                "Put the whole roll first, or put # before a label."
            )
    return " ".join(typed.strip().removeprefix("#").split())


def _check_repeats(repeats: int, expression: Expression) -> None:
    if not 1 <= repeats <= MAX_REPEATS:
        raise DiceError(f"A roll repeats from 1 to {MAX_REPEATS} times.")
    if not expression.count:
        raise DiceError("There are no dice to repeat. To multiply, use *.")
    if repeats * expression.count > MAX_DICE:
        raise DiceError(f"That is too many dice: the limit is {MAX_DICE:,}, repeats included.")
