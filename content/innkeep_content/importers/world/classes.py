"""`classes/NAME.toml`."""

from typing import Any

from innkeep_content.importers.sources import Entries, Source
from innkeep_rules.systems.creatures import CLASSES

from .references import with_keys

_UNLESS_WRITTEN = {
    "hit_die": 8,
    "saves": ["con", "wis"],
    "training": ["simple", "light"],
    "kits": {"gear": {"mace": 1, "leather-armor": 1}, "gold": 10},
}


def entries_in(document: Any, source: Source) -> Entries | None:
    if not source.holds(document, "classes"):
        return None
    written = with_keys(document, "guild")
    return {CLASSES.name: {source.stem: {"name": source.title, **_UNLESS_WRITTEN, **written}}}
