"""The models inside an entry, and the other entries that it borrows."""

from collections.abc import Iterator

from pydantic import BaseModel

from innkeep_rules.kernel import Catalogue

from . import ops
from .areas import Zone
from .deferring import Deferred
from .entries import Entry
from .nouns import Effect
from .stat_block import StatBlock

_PLAIN = frozenset({str, int, bool, float})
WRITTEN: dict[object, str] = {"condition": "if", "otherwise": "else"}
"""The fields that content spells otherwise than Python can."""


def parts_of(value: object) -> Iterator[BaseModel]:
    """Every model inside a value, outermost first."""
    return (part for _, part in located(value, ""))


def borrowed_by(entry: Entry, catalogue: Catalogue) -> list[Entry]:
    """The features, spells and effects that an entry names, and those that they name in turn.

    Conditions are left out: what one leaves to the table is the same whoever imposes it.
    """
    found, seen = [entry], set()
    for each in found:
        for domain, key in (named for part in parts_of(each) for named in _named_by(part)):
            other = catalogue.entries[domain].get(key)  # A `spawn` may name a monster instead.
            if other and (domain, key) not in seen and getattr(other, "kind", "") != "condition":
                seen.add((domain, key))
                found.append(other)
    return found[1:]


def _named_by(part: BaseModel) -> Iterator[tuple[str, str]]:
    match part:
        case ops.Apply(apply=str(key)) | Zone(inside=str(key)):
            yield "effects", key
        case ops.Spawn():
            yield "summons", part.spawn
        case Effect():
            yield from (("effects", key) for key in part.includes)
        case StatBlock():
            yield from (("features", key) for key in part.features)
            yield from (("spells", key) for key in part.spells)


def located(value: object, path: str) -> Iterator[tuple[str, BaseModel]]:
    """Each model inside a value, after its path, such as `ops.0.hit.`."""
    if isinstance(value, BaseModel):
        yield path, value
        value = value.__dict__
    elif type(value) is Deferred:
        value = value.table
    if isinstance(value, dict | tuple):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            if inner and type(inner) not in _PLAIN:
                yield from located(inner, f"{path}{WRITTEN.get(key, key)}.")
