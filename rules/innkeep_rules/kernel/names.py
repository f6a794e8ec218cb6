"""Finding a thing by what someone typed."""

import re
import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache, partial
from itertools import accumulate, chain, islice
from typing import Any, TypeVar

from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from .messages import Refused

T = TypeVar("T")
LISTED = 8
"""The most candidates that a refusal names."""
FEW, SHORTLISTED = 1000, 25
"""Past so many names, a likeness is sought among this many found in each quick way."""

_LAST_CHARACTER = chr(0x10FFFF)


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


def in_words(class_name: str) -> str:
    """`DeleteCharacter` is “Delete character”."""
    return re.sub("(?<=.)(?=[A-Z])", " ", class_name).capitalize()


class Names(dict[str, T]):
    """Things by name, indexed for searching. It is not to be changed once made."""

    def __init__(self, things: Iterable[tuple[str, T]]) -> None:
        super().__init__(things)
        self._names = list(self)
        self._folded = [fold(name) for name in self]
        self._sorted = sorted(range(len(self)), key=self._folded.__getitem__)
        self._text = "\n".join(self._folded)
        self._starts = list(accumulate((len(even) + 1 for even in self._folded), initial=0))

    def starting(self, wanted: str, limit: int | None = None) -> list[str]:
        """Those that begin with some folded text, in their own order, with an exact match first."""
        places = self._sorted[self._rank(wanted) : self._rank(wanted + _LAST_CHARACTER)]
        exact = 1 if places and self._folded[places[0]] == wanted else 0
        places[exact:] = sorted(places[exact:])
        return [self._names[place] for place in places[:limit]]

    def containing(self, wanted: str) -> Iterator[str]:
        """Those that have it anywhere but at the start."""
        at = self._text.find(wanted) if wanted else -1
        while at >= 0:
            place = bisect_right(self._starts, at) - 1
            if at > self._starts[place]:
                yield self._names[place]
            at = self._text.find(wanted, self._starts[place + 1])

    def shortlist(self, wanted: str) -> list[str]:
        """Few enough to weigh with care. A slip spares the start, the end or most of the whole."""
        if len(self) <= FEW:
            return self._names
        places = []
        for rank in map(self._rank, (wanted, " ".join(reversed(wanted.split())))):
            places += self._sorted[max(0, rank - SHORTLISTED) : rank + SHORTLISTED]
        alike = process.extract(
            wanted, self._folded, scorer=fuzz.ratio, limit=SHORTLISTED, score_cutoff=60
        )
        places += [place for _even, _score, place in alike]
        half = len(wanted) // 2
        parts = (islice(self.containing(p), SHORTLISTED) for p in (wanted[:half], wanted[half:]))
        return list(dict.fromkeys(chain((self._names[place] for place in places), *parts)))

    def _rank(self, wanted: str) -> int:
        return bisect_left(self._sorted, wanted, key=self._folded.__getitem__)


def choose(typed: str, options: Mapping[str, T], what: str, *, hint: str = "") -> T:
    """The option that `typed` names: exactly, else as a lone copy, a prefix or a part.

    A near miss is suggested and never taken, since a wrong guess would be acted on.
    `hint` ends the refusal when nothing fits.
    """
    if typed in options:
        return options[typed]
    wanted, names = fold(typed), _indexed(options)
    starting = names.starting(wanted) if wanted else []
    found = (
        [name for name in starting if fold(name) == wanted]
        or [name for name in starting if fold(name).rstrip("0123456789") == f"{wanted} "]
        or starting
        or list(names.containing(wanted))
    )
    if len(found) == 1:
        return options[found[0]]
    if found:
        raise Refused(f"Which {what} is “{typed}”: {_listing(found)}?")
    sentences = (f"There is no {what} called “{typed}”.", _advice(wanted, names), hint)
    raise Refused(" ".join(filter(None, sentences)))


def suggest(typed: str, names: Iterable[str], limit: int = 25) -> list[str]:
    """Names for autocomplete: by prefix, then by part, and failing those by likeness."""
    wanted, index = fold(typed), _indexed(names)
    found = index.starting(wanted, limit)
    found += islice(index.containing(wanted), limit - len(found))
    return found or _nearest(wanted, index, limit)


def _indexed(names: Iterable[str]) -> Names[Any]:
    return names if isinstance(names, Names) else Names((name, None) for name in names)


def _nearest(wanted: str, names: Names[Any], limit: int) -> list[str]:
    """One slip of the fingers counts for more than a shared run of letters."""
    extract = partial(process.extract, wanted, names.shortlist(wanted), processor=fold, limit=limit)
    slips = extract(scorer=OSA.distance, score_cutoff=1) if len(wanted) > 2 else []
    matches = slips + extract(scorer=fuzz.WRatio, score_cutoff=65)
    return list(dict.fromkeys(name for name, _score, _index in matches))[:limit]


def _advice(wanted: str, names: Names[Any]) -> str:
    for name in _nearest(wanted, names, limit=LISTED):
        if _resembles(wanted, fold(name)):
            return f"Did you mean {name}?"
    if len(names) > SHORTLISTED:
        return "Pick one of the suggestions as you type."
    return f"Choose from {_listing(list(names))}." if names else ""


def _resembles(wanted: str, name: str) -> bool:
    """Closely enough to be put forward alone. A list of suggestions can afford to be looser."""
    as_a_part = len(name) > len(wanted) and fuzz.partial_ratio(wanted, name) >= 80
    return as_a_part or fuzz.token_ratio(wanted, name) >= 70 or OSA.distance(wanted, name) <= 1


def _listing(names: list[str]) -> str:
    more = f" or {len(names) - LISTED} more" if len(names) > LISTED else ""
    return ", ".join(names[:LISTED]) + more
