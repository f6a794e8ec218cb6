"""`like = "items.longsword"`: a table that starts as a copy of another entry."""

from collections.abc import Mapping
from typing import Any

from innkeep_rules.kernel import Refused, suggest
from innkeep_rules.vocabulary import title

from .limits import DEEPEST, LARGEST_NUMBER, LONGEST_TEXT, MOST_IN_A_PACK, MOST_IN_AN_ENTRY
from .packing import Packed, Table

Tables = Mapping[str, Mapping[str, Table]]
"""By domain and id."""


class Unresolved(Refused):
    """Says why an entry cannot be filled in."""


class Likeness:
    """Fills in one pack's entries. Those `below` it are filled in already."""

    def __init__(self, written: Tables, below: Tables) -> None:
        self.room = MOST_IN_A_PACK
        """Copies of copies multiply, so every value is counted."""
        self._written, self._below = written, below
        self._done = Packed()

    def entry(self, domain: str, key: str, seen: tuple[str, ...] = (), depth: int = 0) -> Any:
        """It is named after its own id, where a table inside one is named as what it is like."""
        place = f"{domain}.{key}"
        if place not in self._done:
            written, room = self._written[domain][key], self.room
            filled = self.filled(written, (*seen, place), depth)
            if room - self.room > MOST_IN_AN_ENTRY:
                raise Unresolved(f"an entry can hold {MOST_IN_AN_ENTRY:,} values at most")
            self._done[place] = filled if "name" in written else filled | {"name": title(key)}
        return self._done[place]

    def filled(self, value: Any, seen: tuple[str, ...] = (), depth: int = 0) -> Any:
        self.room -= 1
        if self.room < 0:
            raise Unresolved(f"a pack can hold {MOST_IN_A_PACK:,} values at most; split it")
        if depth > DEEPEST:
            raise Unresolved(f"tables, lists and `like` can be nested {DEEPEST} deep at most")
        if isinstance(value, list):
            return [self.filled(item, seen, depth + 1) for item in value]
        if not isinstance(value, dict):
            return _within_limits(value)
        own = {_within_limits(k): self.filled(item, seen, depth + 1) for k, item in value.items()}
        if "like" not in own:
            return own
        model = self.filled(self._model(str(own.pop("like")), seen, depth + 1), seen, depth)
        shared = (k for k in own if isinstance(own[k], dict) and isinstance(model.get(k), dict))
        return model | own | {key: model[key] | own[key] for key in shared}

    def _model(self, like: str, seen: tuple[str, ...], depth: int) -> Any:
        """An entry that replaces another can be like the one that it replaces."""
        domain, _, key = like.partition(".")
        own, below = self._written.get(domain, {}), self._below.get(domain, {})
        if key in own and like not in seen:
            return self.entry(domain, key, seen, depth)
        if key in below and (key not in own or like == seen[-1]):
            return {"name": title(key), **below[key]}
        if key in own:
            raise Unresolved(f"“{like}” is like itself")
        hints = [f"did you mean {domain}.{each}?" for each in suggest(key, [*own, *below], 1)]
        hint = hints[0] if hints else "write it as in items.longsword"
        raise Unresolved(f"there is no “{like}” to be like; {hint}")


def _within_limits(value: Any) -> Any:
    if isinstance(value, str) and len(value) > LONGEST_TEXT:
        raise Unresolved(f"“{value[:20]}…” is longer than the limit of {LONGEST_TEXT:,} characters")
    if isinstance(value, int | float) and abs(value) > LARGEST_NUMBER:
        raise Unresolved(f"a number can be {LARGEST_NUMBER:,} at most")
    return value


def resolved(value: Any, tables: Tables) -> Any:
    """`value` with every `like` in it filled in from `tables`."""
    return Likeness({}, tables).filled(value)
