"""Items that carry their own `id`, as an object or an array in any file."""

from collections import Counter
from typing import Any

from pydantic import Field, TypeAdapter

from innkeep_content.importers.sources import Entries, Source, key_of
from innkeep_rules.kernel import Model, Refused
from innkeep_rules.systems.inventory import ITEMS
from innkeep_rules.vocabulary import title


class WrittenItem(Model):
    """A JSON object with an `id`, alone or in an array, in any file."""

    id: str
    """Its id."""
    name: str = ""
    """What players see. Without it, it is made from the id."""
    description: str = ""
    """Words to show with it."""
    price: float = Field(default=0, ge=0)
    """In GP."""
    weight: float = 0
    """In pounds."""
    tool: bool = False
    """It belongs to its character, and can go nowhere but that character's chest."""
    crop: str = Field(default="", alias="cropId")
    """What grows from it, if it is a seed."""
    legacy_ids: tuple[str, ...] = Field(default=(), alias="legacyIds")
    """Ids that it used to have. Whatever is held, stored or growing under one becomes this item."""

    def table(self) -> dict[str, Any]:
        return self.model_dump(include={"description", "weight", "tool"}) | {
            "name": self.name or title(key_of(self.id)),
            "gold": self.price,
            "crop": key_of(self.crop) or None,
            "legacy_ids": [key_of(old) for old in self.legacy_ids],
        }


_ARRAY = TypeAdapter(list[WrittenItem])


def entries_in(document: Any, _source: Source) -> Entries | None:
    if isinstance(document, list) and any(map(_has_an_id, document)):
        items = _ARRAY.validate_python(document)
    elif _has_an_id(document):
        items = [WrittenItem.model_validate(document)]
    else:
        return None
    uses = Counter(key_of(item.id) for item in items)
    if twice := [f"items.{key} is here twice; remove one" for key, n in uses.items() if n > 1]:
        raise Refused("\n".join(twice))
    return {ITEMS.name: {key_of(item.id): item.table() for item in items}}


def _has_an_id(thing: Any) -> bool:
    return isinstance(thing, dict) and "id" in thing
