"""A character has one chest, which opens wherever a chest stands. A room can have one for all."""

from pydantic import Field

from innkeep_rules.kernel import Event, Refused, Turn
from innkeep_rules.systems import areas, creatures, inventory, ledger, world
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.systems.inventory import Goods

from .places import is_here, point_the_way
from .schema import system

_OWN, _SHARED = {"chest", "bed"}, {"shared-chest"}
"""Tags of rooms."""


class Stow(world.Exploring):
    """Whole stacks, by their keys. What is taken out is as much as the bag has room for."""

    items: tuple[str, ...] = Field(min_length=1)
    out: bool = False
    shared: bool = False


class Stowed(ledger.Explaining):
    creature: Creature
    goods: tuple[Goods, ...]
    out: bool

    def why(self, holder: str) -> str:
        return "Taken from a chest" if self.out else "Put in a chest"


class ChestOffered(Event):
    journalled = False


class ChestShown(Event):
    journalled = False

    leaf: world.Leaf
    shared: bool
    both: bool
    """Whether the other kind of chest is here too."""
    stored: tuple[Goods, ...]
    carried: tuple[Goods, ...]
    weight: float
    capacity: float


def own_chest(character: str) -> str:
    return f"chest:{character}"


@system.handles
def stow(turn: Turn, intent: Stow) -> None:
    me = world.out_of_a_fight(turn)
    if not is_here(turn, _SHARED if intent.shared else _OWN):
        raise Refused("That chest is not here. Look shows what is.")
    areas.visit(turn, me.id, "shared-chest" if intent.shared else "chest")
    chest = _chest(turn, me.id, shared=intent.shared)
    moved: list[Goods] = []
    source, destination = (chest, me.id) if intent.out else (me.id, chest)
    for key in intent.items:
        held = inventory.still_held(turn, source, key)
        count = held.count
        if intent.out:
            try:
                count = inventory.most_that_fit(turn, me.id, held.rules(turn.catalogue), count)
            except Refused:
                if moved or key != intent.items[-1]:
                    continue  # It stays, so long as something else is taken.
                raise
        moved.append(goods := Goods(key=key, name=held.name, count=count))
        inventory.move(turn, goods, source, destination, kept=not intent.shared)
    turn.emit(Stowed(creature=me, goods=tuple(moved), out=intent.out))


@system.plugs(world.OFFERS, "chest")
def offer(turn: Turn, _me: str) -> None:
    if is_here(turn, _OWN | _SHARED):
        turn.emit(ChestOffered())


@system.plugs(world.PAGES, "chest")
def page(turn: Turn, me: str, asked: world.ShowRoom) -> None:
    """It is about the `shared` chest, or the character's own."""
    has_own, has_shared = is_here(turn, _OWN), is_here(turn, _SHARED)
    if not (has_own or has_shared):
        point_the_way(turn, me, "chest", _OWN | _SHARED)
        return
    shared = has_shared and (asked.about == "shared" or not has_own)
    stored, carried = _stacks(turn, _chest(turn, me, shared=shared)), _stacks(turn, me)
    leaf = asked.leaf_for(stored, carried)
    turn.emit(
        ChestShown(
            leaf=leaf,
            shared=shared,
            both=has_own and has_shared,
            stored=tuple(leaf.of(stored)),
            carried=tuple(leaf.of(carried)),
            weight=inventory.bag_of(turn, me).weight,
            capacity=inventory.capacity(turn, me),
        )
    )


@system.hears
def clear_out(turn: Turn, event: creatures.CreatureRemoved) -> None:
    if turn.get(Creature, event.creature).is_character:
        turn.erase(own_chest(event.creature))


def _chest(turn: Turn, me: str, *, shared: bool) -> str:
    return f"chest:{turn.scene}" if shared else own_chest(me)


def _stacks(turn: Turn, holder: str) -> list[Goods]:
    """The newest first, and not what is worn."""
    items = reversed(inventory.contents(turn, holder).items)
    return [Goods(key=h.key, name=h.name, count=h.count) for h in items if not h.equipped]
