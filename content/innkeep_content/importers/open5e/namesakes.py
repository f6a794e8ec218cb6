"""The built-in entry that a row of the core book describes."""

import re

from innkeep_rules.kernel import Catalogue, per_catalogue, slug


def namesake(domain: str, name: str, built_in: Catalogue) -> str | None:
    """The book writes `Crossbow, light`, `Splint` and `Arrow (bow)`."""
    plain = re.sub(
        r" \((?:bow|vial|flask|(?:1|one|bag of|10-)[\w ]+)\)$", "", name, flags=re.IGNORECASE
    )
    turned = re.sub(r"^(\w+), (\w+)", r"\2 \1", plain)
    spellings = (name, plain, turned, f"{plain} armor", plain.removeprefix("Crossbow "))
    known = _by_slug(built_in, domain)
    return next((known[each] for each in map(_slug, spellings) if each in known), None)


def _slug(name: str) -> str:
    return slug(name.replace("+", "plus "))


@per_catalogue
def _by_slug(catalogue: Catalogue, domain: str) -> dict[str, str]:
    return {_slug(entry.name): key for key, entry in catalogue.entries[domain].items()}
