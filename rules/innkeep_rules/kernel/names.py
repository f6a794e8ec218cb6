"""Finding a thing by what someone typed."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import islice
from typing import TypeVar

from rapidfuzz import fuzz, process

from .messages import Refused

T = TypeVar("T")
LISTED = 8
"""The most candidates that a refusal names."""


@lru_cache(maxsize=8192)
def fold(name: str) -> str:
    """A name with its case, spacing, hyphens and kind of apostrophe evened out."""
    even = unicodedata.normalize("NFKC", name).casefold().replace("’", "'")
    return " ".join(even.replace("-", " ").split())


def slug(name: str) -> str:
    """An id for a name."""
    return (
        "-".join(re.findall(r"\w+", fold(name).replace("'", "")))[:48] or name.encode().hex()[:24]
    )


def choose(typed: str, options: Mapping[str, T], what: str) -> T:
    """The option that `typed` names: exactly, else as a lone copy, a prefix or a part.

    A near miss is suggested and never taken, since a wrong guess would be acted on.
    """
    if typed in options:
        return options[typed]
    wanted = fold(typed)
    folded = [(fold(name), name) for name in options]
    found = wanted and (
        [name for even, name in folded if even == wanted]
        or [name for even, name in folded if even.rstrip("0123456789") == f"{wanted} "]
        or [name for even, name in folded if even.startswith(wanted)]
        or [name for even, name in folded if wanted in even]
    )
    if len(found) == 1:
        return options[found[0]]
    if found:
        raise Refused(f"Which {what} is “{typed}”: {_listing(found)}?")
    if nearest := _nearest(wanted, options, limit=1):
        raise Refused(f"There is no {what} called “{typed}”. Did you mean {nearest[0]}?")
    choices = f" Choose from {_listing(list(options))}." if options else ""
    raise Refused(f"There is no {what} called “{typed}”.{choices}")


def suggest(typed: str, names: Iterable[str], limit: int = 25) -> list[str]:
    """Names for autocomplete: by prefix, then by part, and failing those by likeness."""
    wanted = fold(typed)
    folded = {name: fold(name) for name in names}
    found = list(islice((n for n, even in folded.items() if even.startswith(wanted)), limit))
    if len(found) < limit:
        found += [name for name, even in folded.items() if even.find(wanted) > 0]
    return found[:limit] or _nearest(wanted, folded, limit)


def _nearest(wanted: str, names: Iterable[str], limit: int) -> list[str]:
    matches = process.extract(
        wanted, list(names), scorer=fuzz.WRatio, processor=fold, limit=limit, score_cutoff=65
    )
    return [name for name, _score, _index in matches]


def _listing(names: list[str]) -> str:
    more = f" or {len(names) - LISTED} more" if len(names) > LISTED else ""
    return ", ".join(names[:LISTED]) + more
