"""Reading an inventory as today's content names it. The next change to it saves those names."""

from collections.abc import Iterator

from innkeep_rules.kernel import Catalogue, Turn, per_catalogue
from innkeep_rules.vocabulary import AUDITS

from .schema import ITEMS, system
from .state import Held, Inventory


def contents(turn: Turn, holder: str) -> Inventory:
    inventory, heirs = turn.get(Inventory, holder), _heirs(turn.catalogue)
    if not (heirs and any(held.item in heirs for held in inventory.items)):
        return inventory
    merged: dict[str, Held] = {}
    for stored in inventory.items:
        held = _as(turn.catalogue, stored, heirs[stored.item]) if stored.item in heirs else stored
        if stack := merged.get(held.key):
            unvouched = stack.unvouched + held.unvouched
            held = stack.but(count=stack.count + held.count, unvouched=unvouched)
        merged[held.key] = held
    return inventory.but(items=tuple(merged.values()))


def current_id(catalogue: Catalogue, item: str) -> str:
    return _heirs(catalogue).get(item, item)


@system.plugs(AUDITS, "renames")
def clashes(catalogue: Catalogue) -> Iterator[tuple[str, str, str]]:
    claimed: dict[str, str] = {}
    for old, key in _claims(catalogue):
        if old in catalogue[ITEMS]:
            yield ITEMS.name, key, f"legacy_ids: “{old}” is still an item's id; remove one of them"
        elif (first := claimed.setdefault(old, key)) != key:
            yield ITEMS.name, key, f"legacy_ids: items.{first} was “{old}” too; remove one of them"


def _as(catalogue: Catalogue, held: Held, item: str) -> Held:
    key = item if held.key == held.item else held.key
    return held.but(key=key, item=item, name=catalogue[ITEMS][item].name)


def _claims(catalogue: Catalogue) -> Iterator[tuple[str, str]]:
    return ((old, key) for key, item in catalogue[ITEMS].items() for old in item.legacy_ids)


@per_catalogue
def _heirs(catalogue: Catalogue) -> dict[str, str]:
    return dict(_claims(catalogue))
