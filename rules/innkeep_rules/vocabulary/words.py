"""The words that a condition, a cost or an op can name."""

from collections.abc import Collection, Iterator

from innkeep_rules.kernel import Catalogue, per_catalogue, slug

from .nouns import Effect
from .parts import parts_of
from .terms import DAMAGE_TYPES, STATES, TAGS

_FIXED = frozenset(
    {
        *TAGS,
        *STATES,
        *("again", "slots", "pact-slot", "mana", "endurance"),
        *(f"slot-{level}" for level in range(1, 10)),
        *(f"hit-d{size}" for size in (6, 8, 10, 12)),
    }
)


class Words(Collection[str]):
    """Gathering them all looks at every entry, so it waits for a word that is not a fixed one."""

    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue = catalogue

    def __contains__(self, word: object) -> bool:
        return word in _FIXED or word in _words(self._catalogue)

    def __iter__(self) -> Iterator[str]:
        return iter(_words(self._catalogue))

    def __len__(self) -> int:
        return len(_words(self._catalogue))


@per_catalogue
def _words(catalogue: Catalogue) -> frozenset[str]:
    """The fixed words, and every id and tag that the catalogue itself brings in."""
    words = {*_FIXED, *(key for table in catalogue.entries.values() for key in table)}
    words.update(f"immune-{key}" for key in (*catalogue.entries["effects"], *DAMAGE_TYPES))
    words.update(f"against-{key}" for key in catalogue.entries["effects"])
    for part in parts_of(dict(catalogue.entries)):
        fields = vars(part)
        for field in fields.keys() & {"powers", "pools", "traits", "tags", "choices", "counts_as"}:
            words.update(fields[field])
        if (own := fields.get("apply") or fields.get("inside")) and isinstance(own, Effect):
            words.add(slug(own.name))
    return frozenset(words)
