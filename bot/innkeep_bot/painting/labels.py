"""The few characters that stand for a creature."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import count

from innkeep_rules.grid import Token


def labelled(tokens: Sequence[Token]) -> dict[str, Token]:
    """Tokens by label: `G1` for Goblin 1, and `Mi` for Mira.

    The unseen choose last, so that they do not make a GM's labels differ from the players'.
    """
    found: dict[str, Token] = {}
    for token in sorted(tokens, key=lambda token: (token.unseen, token.side != "party")):
        found[next(label for label in _candidates(token) if label not in found)] = token
    return found


def _candidates(token: Token) -> Iterator[str]:
    latin = unicodedata.normalize("NFKD", token.name).encode("ascii", "ignore").decode()
    words = re.findall("[a-z]+", latin.lower()) or [token.side[0]]  # The font has only these.
    initial = words[0][0].upper()
    seconds = [*(word[0] for word in words[1:]), *words[0][1:]]
    if number := re.search(r"(?<!\d)\d{1,2}$", latin):
        yield initial + number[0]
        yield from (initial + second + number[0] for second in seconds)
    else:
        yield from (initial + second for second in seconds or [""])
    yield from (f"{initial}{number}" for number in count(1))
