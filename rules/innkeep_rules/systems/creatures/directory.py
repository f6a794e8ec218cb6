"""A server's characters by name, in lists that stay short however many there are.

A name goes in the list for its first letter or, if that is full, for its first two, and so on.
"""

from collections.abc import Iterable, Iterator
from itertools import accumulate

from innkeep_rules.kernel import Record, Turn, fold

from .state import Creature

FULL = 100
"""The names in one list."""

_REGISTER = "register"


class Names(Record):
    noun = "list of names"

    ids: dict[str, str] = {}


class Overflow(Record):
    """Marks a list that has been full. Undo leaves it, since other names may have gone past."""

    rewinds = False

    on: bool = False


class Register(Record):
    """The keys of the lists. It only grows, so it stands in the way of no undo."""

    rewinds = False

    lists: tuple[str, ...] = ()

    def links(self) -> Iterable[str]:
        return self.lists


def named_like(turn: Turn, typed: str) -> dict[str, str]:
    """Ids by name, of characters who start as `typed` does: all of them, or at least a listful."""
    return _merged(turn, _lists_for(turn, typed))


def every_character(turn: Turn) -> dict[str, str]:
    """Ids by name."""
    return _merged(turn, turn.get(Register, _REGISTER).lists)


def is_taken(turn: Turn, name: str) -> bool:
    return fold(name) in map(fold, named_like(turn, name))


def enter(turn: Turn, character: Creature) -> None:
    for key in _lists_for(turn, character.name):
        if len(ids := turn.get(Names, key).ids) < FULL:
            break
        turn.put(key, Overflow(on=True))
    turn.put(key, Names(ids=ids | {character.name: character.id}))
    if not ids and key not in (lists := turn.get(Register, _REGISTER).lists):
        turn.put(_REGISTER, Register(lists=(*lists, key)))


def strike_out(turn: Turn, character: Creature) -> None:
    for key in _lists_for(turn, character.name):
        if character.name in (ids := turn.get(Names, key).ids):
            turn.put(key, Names(ids={k: v for k, v in ids.items() if k != character.name}))


def _merged(turn: Turn, lists: Iterable[str]) -> dict[str, str]:
    return {name: each for key in lists for name, each in turn.get(Names, key).ids.items()}


def _lists_for(turn: Turn, name: str) -> Iterator[str]:
    for letters in accumulate(fold(name), "{}/{}".format):
        yield (key := f"n{letters}")
        if not turn.get(Overflow, key).on:
            return
