"""`REGION/objects/NAME.toml`, which are items like any other."""

from typing import Any, Literal, Self

from pydantic import Field, model_validator

from innkeep_content.importers.sources import Entries, Source, slugged
from innkeep_rules.kernel import Model
from innkeep_rules.systems.inventory import ITEMS
from innkeep_rules.vocabulary import DamageType, averaging

_SLOTS = {
    "main-hand": "hand", "off-hand": "hand", "body": "armor", "chest": "armor", "torso": "armor",
    "finger": "ring", "hands": "gloves", "back": "cloak", "waist": "belt",
}  # fmt: skip
_USUAL_SLOTS = {"weapon": "hand", "armor": "armor"}


class WrittenObject(Model):
    """A file in a region's `objects/`, which becomes an item."""

    name: str = ""
    """What players see. Without it, it is made from the file's name."""
    description: str = ""
    """Words to show with it."""
    kind: Literal["weapon", "armor", "consumable", "misc"] = "misc"
    """A weapon needs a `damage`, and a consumable a `heal`."""
    slot: str = ""
    """Where it is worn, such as `neck` or `tail`. A weapon goes in a hand, and armor on the
    body."""
    damage: int = Field(default=0, ge=0, le=500)
    """A weapon's average, before its wielder's Strength."""
    damage_type: DamageType = "bludgeoning"
    """A weapon's."""
    armor: int = Field(default=0, ge=0, le=20)
    """What it adds to AC while it is worn."""
    heal: int = Field(default=0, ge=0, le=500)
    """The Hit Points that a consumable restores."""
    weight: float = 0
    """In pounds."""
    gold: float = 0
    """Its price, in GP."""

    @model_validator(mode="after")
    def _suits_its_kind(self) -> Self:
        if bool(self.damage) != (self.kind == "weapon"):
            raise ValueError('A weapon, and only a weapon, has kind = "weapon" and a damage')
        if bool(self.heal) != (self.kind == "consumable"):
            raise ValueError('A consumable, and only that, has kind = "consumable" and a heal')
        return self


def slot_of(written: str) -> str:
    """The inventory's word for a part of the body."""
    slot = slugged(written)
    return _SLOTS.get(slot, slot)


def entries_in(document: Any, source: Source) -> Entries | None:
    if not source.holds(document, "objects"):
        return None
    thing = WrittenObject.model_validate(document)
    name = thing.name or source.title
    item = thing.model_dump(include={"description", "weight", "gold"}) | {"name": name}
    if slot := slot_of(thing.slot) or _USUAL_SLOTS.get(thing.kind):
        item["slot"] = slot
    if thing.armor:
        item["modifiers"] = {"stat": "ac", "bonus": thing.armor}
    if thing.damage:
        item["weapon"] = {
            "kind": source.key,
            "category": "simple",
            "damage": averaging(thing.damage),
            "type": thing.damage_type,
            "mastery": "sap",
        }
    if thing.heal:
        healing = {"name": name, "target": "ally", "ops": {"heal": str(thing.heal)}}
        item |= {"consumable": True, "powers": {source.key: healing}}
    return {ITEMS.name: {source.key: item}}
