"""The game's names in a roll, as people type them."""

import re

from innkeep_rules.dice import DiceError, read
from innkeep_rules.kernel import Refused, Turn, choose
from innkeep_rules.rulesets.generic import filled, key_of, starts_with_a_name

from .state import rules_of

INITIATIVE = "initiative"

_EDGE = re.compile(r"\A[^#]* (?:adv|dis|(?:dis)?advantage)\s*(?:#|\Z)", re.IGNORECASE)
_WORDS_FIRST = re.compile(r"\s*(?P<name>[^\W\d_][^\d+−#-]{2,}?)(?P<rest>\s*[-−+#].*)?")


def rollable(turn: Turn) -> list[str]:
    game = rules_of(turn.catalogue).game
    return [*game.attributes, *game.derived]


def blank_values(turn: Turn) -> dict[str, int]:
    """Every name, standing for 1, to tell whether a roll can be read."""
    return dict.fromkeys(map(key_of, (*rollable(turn), *rules_of(turn.catalogue).game.pools)), 1)


def mended(turn: Turn, text: str) -> str:
    """With the whole of a name that is only begun, as in `init + 2`."""
    blank = blank_values(turn)
    if starts_with_a_name(text, blank) and _EDGE.search(text):
        raise Refused(
            "A check in this game is rolled once. Add a bonus to it, or roll plain dice"
            " such as 2d20kh1, and add the attribute to those."
        )
    if _can_be_read(text, blank) or not (words := _WORDS_FIRST.fullmatch(text)):
        return text
    names = {name: name for name in (INITIATIVE.title(), *rollable(turn))}
    return choose(words["name"], names, "attribute or macro") + (words["rest"] or "")


def _can_be_read(text: str, blank: dict[str, int]) -> bool:
    try:
        read(filled(text, blank))
    except DiceError:
        return False
    return True


def spelt(turn: Turn, text: str, label: str) -> str:
    """A check without its label, and with names as the game spells them."""
    sums = " ".join(text.partition("#")[0].split()).removesuffix(label).strip()
    for name in rollable(turn):
        sums = re.sub(rf"(?<!\w){re.escape(name)}(?!\w)", name, sums, flags=re.IGNORECASE)
    return sums
