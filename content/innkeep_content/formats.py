"""From a file's bytes to a document of tables, lists and values. A new format goes in `FORMATS`."""

import json
import re
from collections import Counter
from collections.abc import Callable
from functools import partial
from io import StringIO
from typing import Any

import tomli
from pydantic_core import to_json

from innkeep_rules.kernel import Refused

from .bulk import KEY_PART
from .limits import DEEPEST
from .rows import SUFFIXES, sheets_in
from .text import decoded

TOO_DEEP = f"tables and lists can be nested {DEEPEST} deep at most; flatten them"

# tomli's time and memory grow with the square of the number of parts in a key.
_ENDLESS_KEY = re.compile(f"(?:{KEY_PART}){{{DEEPEST}}}")


def _toml(data: bytes) -> Any:
    return from_toml(StringIO(decoded(data), newline=None).read())


def from_toml(text: str) -> dict[str, Any]:
    try:
        if _ENDLESS_KEY.search(text):
            raise Refused(TOO_DEEP)
        return tomli.loads(text)
    except ValueError as error:
        place = re.search(r"\(at line (\d+)", str(error))
        line = _quoted(text, int(place[1])) if place else ""
        raise Refused(f"not TOML: {error}{line}; mend that line") from error


def _json(data: bytes) -> Any:
    try:
        document = json.loads(
            decoded(data), object_pairs_hook=_without_repeats, parse_float=json_number
        )
        to_json(document)  # An escape can spell half a character, which could never be sent.
    except json.JSONDecodeError as error:
        raise Refused(
            f"not JSON: {error}{_quoted(error.doc, error.lineno)}; mend it there or just before"
        ) from error
    except ValueError as error:
        raise Refused(f"not JSON: {error}; remove that value") from error
    return document


def _tiled_xml(data: bytes) -> Any:
    # They load Pillow and Shapely, which most starts do without.
    from .importers.maps.documents import parsed
    from .importers.maps.uploads import Upload

    if not (document := parsed(Upload("the file", data))):
        raise Refused("not a file of Tiled's; save it again from Tiled")
    return document


FORMATS: dict[str, Callable[[bytes], Any]] = {
    ".toml": _toml,
    **dict.fromkeys((".json", ".tmj", ".tsj", ".tj"), _json),
    **dict.fromkeys((".tmx", ".tsx", ".tx"), _tiled_xml),
    **{suffix: partial(sheets_in, f"pack{suffix}") for suffix in SUFFIXES},
}
"""By suffix. Each raises Refused, saying why, if it cannot read a file."""


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    table = dict(pairs)
    if len(table) < len(pairs):
        ((key, _),) = Counter(key for key, _ in pairs).most_common(1)
        raise Refused(f"{key!r} is given twice in one object; remove or rename one")
    return table


def json_number(text: str) -> float:
    """JSON has one kind of number, so 1.0 is as whole as 1."""
    number = float(text)
    return int(number) if number.is_integer() else number


def _quoted(text: str, line: int) -> str:
    """With any character that only looks like a space spelt out."""
    return ": " + repr(text.split("\n")[line - 1][:100])
