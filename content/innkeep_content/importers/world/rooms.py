"""`REGION/rooms/NAME.toml`."""

from typing import Any

from innkeep_content.importers.sources import Entries, Source
from innkeep_rules.systems.world import ROOMS

from .references import keyed, with_keys


def entries_in(document: Any, source: Source) -> Entries | None:
    if not source.holds(document, "rooms"):
        return None
    room = with_keys(document, "npcs objects", source.region)
    if isinstance(exits := room.get("exits"), dict):
        room["exits"] = {way: keyed(to, source.region) for way, to in exits.items()}
    if isinstance(room.get("triggers"), str | list):
        room = with_keys(room, "triggers")
    return {ROOMS.name: {source.key: {"name": source.title, **room}}}
