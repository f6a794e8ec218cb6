"""Telling what in a save is one member's, by its shape and not by a list of systems.

- A key is theirs if one of its parts is their own key, or the id of a creature of theirs.
- An object is theirs if its `owner`, `author` or `sender` is their id.
"""

import re
import sqlite3
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Self

import orjson

from innkeep_rules.systems.creatures import player_key
from innkeep_rules.systems.custody import NAMELESS

ERASED = "(erased)"
_WRITERS = ("author", "sender")
_NAMING = ("about", "what", "won_by")
"""Fields that have a character's name in place of its `Creature`."""
_PARTS = re.compile("[/:]")

_CREATURES = """
SELECT DISTINCT json_extract(body, tree.path)
FROM (SELECT body FROM {} WHERE body GLOB :text), json_tree(body) AS tree
WHERE tree.key = 'owner' AND tree.atom = :user
"""
_ACCOUNTS = "SELECT DISTINCT account, name FROM ledger WHERE owner = ?"


@dataclass(frozen=True)
class Traces:
    user: int
    creatures: frozenset[str]
    """The ids of those that are theirs or ever were, summons among them."""
    characters: frozenset[str]
    names: frozenset[str]
    """All that their characters have been called, but for what another's is called now."""

    @classmethod
    def find(cls, save: sqlite3.Connection, user: int) -> Self:
        characters, summons = set(save.execute(_ACCOUNTS, [user])), set()
        for table in ("records", "journal"):
            found = save.execute(_CREATURES.format(table), {"text": f"*{user}*", "user": user})
            for each in (orjson.loads(text) for (text,) in found):
                if not _is_creature(each) or each.get("dominated"):
                    continue
                if each.get("summoner"):
                    summons.add(each["id"])
                else:
                    characters.add((each["id"], each["name"]))
        others = save.execute("SELECT name FROM accounts WHERE owner IS NOT ?", [user])
        ids = frozenset(key for key, _ in characters if key)
        names = frozenset(name for _, name in characters if name) - {name for (name,) in others}
        return cls(user, ids | summons, ids, names)

    def has_key(self, key: str) -> bool:
        parts = _PARTS.split(key)
        return player_key(self.user) in parts or not self.creatures.isdisjoint(parts)

    def has(self, value: Any) -> bool:
        if not isinstance(value, dict) or value.get("dominated"):
            return False
        return any(value.get(field) == self.user for field in ("owner", *_WRITERS))

    def writings_in(self, value: Any) -> Iterator[dict[str, Any]]:
        if isinstance(value, dict) and any(value.get(field) == self.user for field in _WRITERS):
            yield value
        elif isinstance(value, dict | list):
            for each in value.values() if isinstance(value, dict) else value:
                yield from self.writings_in(each)

    def without(self, value: Any, nobody: int | None, field: str = "") -> Any:
        """Something of others', with these taken out and with `nobody` where their id was."""
        if isinstance(value, dict):
            return self._object_without(value, nobody)
        if isinstance(value, list):
            kept = value if nobody is not None else (each for each in value if each != self.user)
            return [self.without(each, nobody) for each in kept]
        if isinstance(value, str):
            if field in _NAMING:
                value = ", ".join(map(self._unnamed, value.split(", ")))
            return re.sub(f"<@!?{self.user}>|{self.user}", ERASED, value)
        return nobody if value == self.user else value

    def _object_without(self, value: dict[str, Any], nobody: int | None) -> dict[str, Any]:
        if self.has(value) and _is_creature(value):
            return {"name": NAMELESS}
        if self.has(value):
            value = value | {
                k: ERASED * (k == "text") for k, v in value.items() if isinstance(v, str)
            }
        return {
            key: self.without(each, nobody, key)
            for key, each in value.items()
            if str(self.user) not in key and not self._is_listing(key, each)
        }

    def _unnamed(self, words: str) -> str:
        """`Mira`, or `Mira's Longsword`."""
        is_theirs = any(words == name or words.startswith(f"{name}'s ") for name in self.names)
        return NAMELESS if is_theirs else words

    def _is_listing(self, key: str, value: Any) -> bool:
        """An id by its name, or a name by its id."""
        pair = {key, value} if isinstance(value, str) else set()
        return bool(pair & self.characters and pair & self.names)


def _is_creature(value: dict[str, Any]) -> bool:
    return isinstance(value.get("id"), str) and isinstance(value.get("name"), str)
