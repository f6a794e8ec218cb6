"""`like = "items.longsword"`: a table that starts as a copy of another entry."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from pydantic_core import from_json, to_json

from innkeep_rules.kernel import Refused, suggest
from innkeep_rules.vocabulary import title

from .limits import DEEPEST, LARGEST_NUMBER, LONGEST_TEXT, MOST_IN_A_PACK, MOST_IN_AN_ENTRY
from .packing import Table

Tables = Mapping[str, Mapping[str, Table]]
"""By domain and id."""


class Unresolved(Refused):
    """Says why an entry cannot be filled in."""


class Filled(NamedTuple):
    table: Table
    text: bytes
    """The table as JSON."""
    like: str


class Likeness:
    """Fills in one pack's entries. Those `below` it are filled in already."""

    def __init__(self, written: Tables, below: Tables) -> None:
        self.room = MOST_IN_A_PACK
        """Copies of copies multiply, so every value is counted."""
        self.sought_below: set[tuple[str, str]] = set()
        self._written, self._below = written, below
        self._done: dict[str, tuple[bytes, str]] = {}
        self._copied: dict[tuple[str, int], tuple[Table, int]] = {}
        """Entries from below, with the room that each takes, by their ids and depths."""

    def entry(self, domain: str, key: str, seen: tuple[str, ...] = (), depth: int = 0) -> Filled:
        """It is named after its own id, where a table inside one is named as what it is like."""
        place = f"{domain}.{key}"
        if done := self._done.get(place):
            return Filled(from_json(done[0]), *done)
        written, room = self._written[domain][key], self.room
        table = self.filled(written, (*seen, place), depth)
        if room - self.room > MOST_IN_AN_ENTRY:
            raise Unresolved(f"an entry can hold {MOST_IN_AN_ENTRY:,} values at most; split it")
        if "name" not in written:
            table["name"] = title(key)
        self._done[place] = done = to_json(table), str(written.get("like", ""))
        return Filled(table, *done)

    def filled(self, value: Any, seen: tuple[str, ...] = (), depth: int = 0) -> Any:
        """A copy of a table or a list."""
        self._take(len(value))
        if value and depth >= DEEPEST:
            raise Unresolved(
                f"tables, lists and `like` can be nested {DEEPEST} deep at most; flatten them"
            )
        own, is_table = value.copy(), type(value) is dict
        items: Any = value.items() if is_table else enumerate(value)
        for key, item in items:
            kind = type(item)
            if is_table and len(key) > LONGEST_TEXT:
                raise _too_long(key)
            if kind is str:
                if len(item) > LONGEST_TEXT:
                    raise _too_long(item)
            elif kind is dict or kind is list:
                own[key] = self.filled(item, seen, depth + 1)
            elif (kind is int or kind is float) and abs(item) > LARGEST_NUMBER:
                raise Unresolved(f"a number can be {LARGEST_NUMBER:,} at most; use a smaller one")
        if not (is_table and "like" in own):
            return own
        model = self._model(str(own.pop("like")), seen, depth)
        shared = (k for k in own if type(own[k]) is dict and type(model.get(k)) is dict)
        return model | own | {key: model[key] | own[key] for key in shared}

    def _model(self, like: str, seen: tuple[str, ...], depth: int) -> Any:
        """An entry that replaces another can be like the one that it replaces."""
        domain, _, key = like.partition(".")
        own, below = self._written.get(domain, {}), self._below.get(domain, {})
        if key in own and like not in seen:
            return self.filled(self.entry(domain, key, seen, depth + 1).table, seen, depth)
        self.sought_below.add((domain, key))
        if key in below and (key not in own or like == seen[-1]):
            if known := self._copied.get((like, depth)):
                self._take(known[1])
                return known[0]
            room = self.room
            table = self.filled({"name": title(key), **below[key]}, seen, depth)
            self._copied[like, depth] = table, room - self.room
            return table
        if key in own:
            raise Unresolved(f"“{like}” is like itself; make it like another entry")
        hints = [f"did you mean {domain}.{each}?" for each in suggest(key, [*own, *below], 1)]
        hint = hints[0] if hints else "write it as in items.longsword"
        raise Unresolved(f"there is no “{like}” to be like; {hint}")

    def _take(self, values: int) -> None:
        self.room -= values
        if self.room < 0:
            raise Unresolved(f"a pack can hold {MOST_IN_A_PACK:,} values at most; split it")


def _too_long(text: str) -> Unresolved:
    return Unresolved(
        f"“{text[:20]}…” is longer than the limit of {LONGEST_TEXT:,} characters; shorten it"
    )


def resolved(table: Table, tables: Tables) -> Any:
    """With every `like` in it filled in from `tables`."""
    return Likeness({}, tables).filled(table)
