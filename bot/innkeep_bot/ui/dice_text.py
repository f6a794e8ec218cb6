"""Shows how a roll came to its total: `2d20kh1 (17, ~~4~~) + 5`."""

from collections.abc import Callable
from functools import lru_cache

from innkeep_bot.ui.text import escape
from innkeep_rules.dice import Roll, Throw
from innkeep_rules.dice.roll import CHANGED, DROPPED, EXPLODED, KEPT

LIMIT = 900
"""Characters of one roll's working, so that a card has room for several."""


def _writer(show: Callable[[str], str], dropped: str) -> Callable[[Roll], str]:
    """A function that writes rolls with notation passed through `show`."""
    forms = {KEPT: "%s, ", EXPLODED: "%s!, ", DROPPED: f"{dropped}, ", CHANGED: "%s→"}

    def slots(count: int, marks: str) -> str:
        return "".join([forms[mark] for mark in marks or KEPT * count])[:-2]

    # Rolls come in few shapes, so each is laid out once and then only filled with faces.
    short_slots = lru_cache(maxsize=4096)(slots)

    @lru_cache(maxsize=4096)
    def layout(notation: tuple[str, ...]) -> str:
        return show("\0".join(notation)).replace("%", "%%").replace("\0", " (%s)")

    def shortened(throw: Throw, room: int) -> str:
        faces, marks = throw
        text = slots(len(faces), marks) % faces
        if len(text) <= room:
            return text
        head, comma, _ = text[: max(room - 1, 0)].rpartition(", ")
        return f"{head}{comma}…"

    def write(roll: Roll) -> str:
        _, notation, throws = roll
        lists = []
        for faces, marks in throws:
            count = len(faces)
            lists.append((short_slots if count < 64 else slots)(count, marks) % faces)
        text = layout(notation) % tuple(lists)
        if len(text) <= LIMIT or not throws:
            return text
        room = _share(LIMIT - len(text) + sum(map(len, lists)), sorted(map(len, lists)))
        return layout(notation) % tuple(shortened(throw, room) for throw in throws)

    return write


def _share(room: int, lengths: list[int]) -> int:
    """How long any one list may be, once the short ones have taken what they need."""
    for done, length in enumerate(lengths):
        share = room // (len(lengths) - done)
        if length > share:
            return share
        room -= length
    return lengths[-1]


working = _writer(escape, "~~%s~~")
"""A roll in Discord Markdown, without its total."""

plain_working = _writer(str, "%s dropped")
"""A roll for a terminal, without its total."""
