"""`guilds/NAME.toml`."""

from typing import Any

from innkeep_content.importers.sources import Entries, Source
from innkeep_rules.systems.guilds import GUILDS

from .references import with_keys


def entries_in(document: Any, source: Source) -> Entries | None:
    if not source.holds(document, "guilds"):
        return None
    written = with_keys(document, "spells race_restricted")
    return {GUILDS.name: {source.stem: {"name": source.title, **written}}}
