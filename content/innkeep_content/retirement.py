"""Entries that a server has removed. They are no longer offered, and work on for whoever has them.

They are stored as a JSON list of each one's domain, id and table, oldest first.
"""

from collections.abc import Iterable

from pydantic_core import from_json, to_json

from innkeep_rules.kernel import SURVEYS, Catalogue
from innkeep_rules.kernel.names import FEW

from .installed import rulesets
from .layers import Layer
from .limits import MOST_ENTRIES
from .loading import built_in
from .reading import Pack

NONE = b"[]"


def joined_by(retired: bytes, before: Layer, after: Layer) -> bytes:
    """With the entries that are in `before` and not in `after`."""
    tables = {(domain, key): table for domain, key, table in from_json(retired)}
    for domain, key in after.touched(before):
        if key in before.tables[domain] and key not in after.tables[domain]:
            tables.pop((domain, key), None)
            tables[domain, key] = before.tables[domain][key]
    return to_json([(*place, table) for place, table in tables.items()][-MOST_ENTRIES:])


def in_play(layer: Layer, retired: bytes, formerly: Iterable[str] = ()) -> Catalogue:
    """A layer's catalogue, with its long lists indexed.

    Behind it are the retired entries, and then those of the rulesets that were `formerly` played.
    """
    pack = Pack()
    for domain, key, table in from_json(retired):
        if domain in layer.tables and key not in layer.tables[domain]:
            pack.add(domain, key, table, "retired")
    behind = Layer.empty(layer.registry).under(pack).catalogue
    catalogue = layer.catalogue.backed_by(behind) if pack.files else layer.catalogue
    for ruleset in filter(rulesets().__contains__, formerly):
        catalogue = catalogue.backed_by(built_in(ruleset).catalogue)
    for domain in layer.registry.domains.values():
        if len(catalogue[domain]) > FEW and "name" in domain.entry.model_fields:
            catalogue.names(domain)
    for survey in layer.registry[SURVEYS].values():
        survey(catalogue)
    return catalogue
