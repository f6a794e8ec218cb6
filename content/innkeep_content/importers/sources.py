"""Where a document lies in its pack, which gives a one-thing file its kind and its id."""

from collections.abc import Mapping
from pathlib import PurePath
from typing import Any, NamedTuple, Self

from innkeep_rules.kernel import Domain, slug
from innkeep_rules.registry import REGISTRY
from innkeep_rules.vocabulary import title

Entries = dict[str, dict[str, Any]]
"""By domain and id."""

_KINDS = frozenset(
    {"class", "effect", "guild", "item", "monster", "race", "species", "spell", "trigger"}
)


class Source(NamedTuple):
    """Of `harbor/rooms/quay.toml`: `harbor`, `rooms` and `quay`. A folder it lacks is blank."""

    region: str
    folder: str
    stem: str
    path: str
    files: Mapping[str, bytes]
    """All of the pack's, for a document that names another."""
    domains: Mapping[str, Domain[Any]]
    """Those of the ruleset that it is read for."""

    @classmethod
    def of(
        cls,
        file: PurePath,
        files: Mapping[str, bytes],
        domains: Mapping[str, Domain[Any]] = REGISTRY.domains,
    ) -> Self:
        region, folder, stem = map(slugged, (file.parent.parent.name, file.parent.name, file.stem))
        return cls(region, folder, stem, file.as_posix(), files, domains)

    @property
    def key(self) -> str:
        """Its id as a thing of its region."""
        return key_of(self.stem, self.region)

    @property
    def title(self) -> str:
        """Its name, unless it gives one."""
        return title(self.stem)

    def holds(self, document: Any, *folders: str) -> bool:
        """Whether it is one thing in one of these folders, and not tables of entries."""
        if self.folder not in folders or not isinstance(document, dict):
            return False
        only_tables = all(isinstance(value, dict) for value in document.values())
        return not only_tables or self.domains.keys().isdisjoint(document)


def key_of(reference: str, region: str = "") -> str:
    """The catalogue's id for `race:dragon`, `harbor:quay`, or a bare `quay` written in `region`.

    A button's id is parted by colons, so a region's things are kept as `harbor.quay`.
    """
    prefix, colon, stem = reference.rpartition(":")
    prefix = slugged(prefix) if colon else region
    return f"{prefix}.{slugged(stem)}" if prefix and prefix not in _KINDS else slugged(stem)


def slugged(name: str) -> str:
    """With hyphens for its underscores, as files and other tools have them."""
    return slug(name.replace("_", " "))
