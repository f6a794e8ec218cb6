"""`REGION/npcs/NAME.toml`."""

from typing import Any

from innkeep_content.importers.sources import Entries, Source
from innkeep_rules.systems.world import NPCS

from .references import with_keys


def entries_in(document: Any, source: Source) -> Entries | None:
    if not source.holds(document, "npcs"):
        return None
    npc = with_keys(with_keys(document, "race class monster"), "wanders drops", source.region)
    if isinstance(npc.get("errand"), dict):
        errand = npc["errand"] = with_keys(npc["errand"], "bring slay", source.region)
        if "reward" in errand:
            errand["reward"] = with_keys(errand["reward"], "items", source.region)
    return {NPCS.name: {source.key: {"name": source.title, **npc}}}
