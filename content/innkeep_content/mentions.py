"""Finding the entries that may name something, from their text alone."""

from collections import defaultdict
from collections.abc import Mapping
from string import ascii_letters, digits

from .packing import Packed
from .reading import Place

_PLAIN = bytes(
    ord(chr(code).lower() if chr(code) in ascii_letters + digits else " ") for code in range(256)
)


class Mentions:
    """It errs towards finding one: it goes by runs of ASCII letters and digits, in any case."""

    def __init__(self, tables: Mapping[str, Packed]) -> None:
        self._places: dict[bytes, list[Place]] = defaultdict(list)
        for domain, table in tables.items():
            for key, text in table.texts.items():
                place = domain, key
                for word in {b"", *_words_in(text)}:
                    self._places[word].append(place)

    def of(self, name: str) -> list[Place]:
        """Those that have its rarest word."""
        words = _words_in(name.encode()) or [b""]
        return min((self._places.get(word, []) for word in words), key=len)


def _words_in(text: bytes) -> list[bytes]:
    return text.translate(_PLAIN).split()
