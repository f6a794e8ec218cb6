"""Documents that are not tables of entries, but that an importer can turn into some."""

from collections.abc import Callable
from typing import Any

from . import tabular, triggers
from .farm import areas, crops, items
from .sources import Entries, Source
from .world import classes, guilds, mines, npcs, objects, races, rooms, spells

ShortForm = Callable[[Any, Source], Entries | None]
"""From a parsed file, and where it lies, to its entries.

It returns None for a document of any other shape. For a faulty one of its own shape it raises a
ValidationError, or Refused with one fault on each line.
"""

SHORT_FORMS: tuple[ShortForm, ...] = (
    tabular.entries_in,
    triggers.entries_in,
    areas.entries_in,
    rooms.entries_in,
    mines.entries_in,
    npcs.entries_in,
    objects.entries_in,
    races.entries_in,
    classes.entries_in,
    guilds.entries_in,
    spells.entries_in,
    crops.entries_in,
    items.entries_in,
)
"""The first that knows a document reads it."""


def is_of_a_book(document: Any) -> bool:
    """Whether it is Open5e's. Such files are read together, since a monster spans several."""
    match document:
        case [{"model": str(model)}, *_]:
            return model.startswith(("api.", "api_v2."))
        case [] | {"results": [{"document": _} | {"document__slug": _}, *_]}:
            return True
    return False
