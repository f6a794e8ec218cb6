"""From an entry's table to text that reads back the same."""

import json
import re
from collections.abc import Iterator, Mapping
from typing import Any

_BARE_KEY = re.compile(r"[a-z0-9_-]+")


def toml_heading(domain: str, key: str) -> str:
    return f"[{domain}.{_key(key)}]"


def toml_lines(table: Mapping[str, Any]) -> list[str]:
    return [f"{key} = {_inline(value)}" for key, value in _fields(table)]


def toml_line(key: str, value: Any) -> str:
    return f"{_key(key)} = {_inline(value)}"


def cells(table: Mapping[str, Any]) -> dict[str, str]:
    """By their headings."""
    return {key: _cell(value) for key, value in _fields(table)}


def _fields(table: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
    """A table inside it gives one for each of its keys, such as `weapon.damage`."""
    for key, value in _given(table):
        if value and isinstance(value, dict) and all(map(_BARE_KEY.fullmatch, value)):
            yield from ((f"{key}.{inner}", each) for inner, each in _given(value))
        else:
            yield key, value


def _cell(value: Any) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, list) and value and all(map(_is_word, value)):
        return ", ".join(map(str, value))
    return _inline(value)


def _is_word(value: Any) -> bool:
    return isinstance(value, str | int) and bool(_BARE_KEY.fullmatch(str(value)))


def _key(key: str) -> str:
    return key if _is_word(key) else _inline(key)


def _inline(value: Any) -> str:
    if isinstance(value, dict):
        pairs = (toml_line(*pair) for pair in _given(value))
        return f"{{ {', '.join(pairs)} }}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_inline, value))}]"
    # TOML writes text, numbers and truths as JSON does, but for this one character.
    return json.dumps(value, ensure_ascii=False).replace("\x7f", r"\u007f")


def _given(table: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
    """TOML has no null."""
    return ((key, value) for key, value in table.items() if value is not None)
