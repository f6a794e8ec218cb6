"""What a creature holds, and the events that tell of it."""

from collections.abc import Iterable
from typing import Literal

from innkeep_rules.kernel import Catalogue, Event, Record, Value
from innkeep_rules.systems.creatures import Creature

from .schema import ITEMS, Item


class Held(Value):
    key: str
    """The item's id for a stack, and an id of its own for an item with charges or attunement."""
    item: str
    name: str
    count: int = 1
    equipped: bool = False
    attuned: bool = False
    corrosion: int = 0
    """The penalty to the AC that it offers, or to its attack rolls."""
    unvouched: int = 0
    """How many came to the server with their holder, and stay with it until a GM approves."""

    def rules(self, catalogue: Catalogue) -> Item:
        """An item whose content has been removed stays by name, and does nothing."""
        return catalogue[ITEMS].get(self.item) or Item(name=self.name)


class Inventory(Record):
    """A creature's, or under a scene's key what lies on the ground there."""

    noun = "belongings"

    items: tuple[Held, ...] = ()
    copper: int = 0
    unvouched: int = 0
    """As much of the copper."""

    def links(self) -> Iterable[str]:
        return [held.key for held in self.items if held.key != held.item]


class Quiver(Record):
    """What a creature has shot or thrown. It is apart so that a shot leaves its stats alone."""

    noun = "ammunition"
    restless = True

    loosed: dict[str, int] = {}


class Goods(Value):
    """Some of one item, or some coins."""

    key: str = ""
    """That of something held, or an item's id where it is yet to be made."""
    name: str = ""
    count: int = 1
    copper: int = 0


class Line(Value):
    name: str
    count: int
    equipped: bool = False
    attuned: bool = False


class Bag(Value):
    lines: tuple[Line, ...]
    copper: int
    weight: float


class BagShown(Event):
    journalled = False

    creature: Creature
    bag: Bag
    capacity: float
    ground: Bag


class ItemsMoved(Event):
    """Without a giver or a taker, that side is the GM or the ground."""

    how: Literal["granted", "removed", "given", "dropped", "taken", "recovered"]
    giver: Creature | None = None
    taker: Creature | None = None
    goods: Goods
    reason: str = ""


class ComponentsUsed(Event):
    caster: Creature
    spell: str
    copper: int


class GearCorroded(Event):
    creature: Creature
    name: str
    penalty: int | None
    """0 once it is mended, and None once it is destroyed."""


GearChange = Literal["equipped", "unequipped", "attuned", "unattuned"]


class GearChanged(Event):
    creature: Creature
    name: str
    how: GearChange
