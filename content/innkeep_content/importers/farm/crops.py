"""Crops with their own `id`, as an object or an array in any file. Items can be there too."""

from typing import Any

from innkeep_content.importers.sources import Entries, Source, key_of
from innkeep_rules.kernel import Refused
from innkeep_rules.systems.farming import CROPS
from innkeep_rules.vocabulary import title

from . import items


def entries_in(document: Any, source: Source) -> Entries | None:
    things = document if isinstance(document, list) else [document]
    crops: dict[str, Any] = {}
    for crop in filter(_is_a_crop, things):
        if (key := key_of(crop["id"])) in crops:
            raise Refused(f"crops.{key} is here twice; remove one")
        fields = {name: value for name, value in crop.items() if name != "id"}
        crops[key] = {"name": title(key.rpartition(".")[2]), **fields, "produce": key}
    if not crops:
        return None
    rest = [thing for thing in things if not _is_a_crop(thing)]
    if (others := items.entries_in(rest, source) if rest else {}) is None:
        raise Refused('each item and crop in an array needs an "id"')
    return {CROPS.name: crops, **others}


def _is_a_crop(thing: Any) -> bool:
    has_an_id = isinstance(thing, dict) and isinstance(thing.get("id"), str)
    return has_an_id and ("days" in thing or "seasons" in thing)
