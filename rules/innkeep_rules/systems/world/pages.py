"""The lower half of the card: what can be done from here."""

from collections.abc import Callable, Iterator, Mapping
from typing import Literal

from innkeep_rules.kernel import Event, Socket, Turn, Value
from innkeep_rules.systems import guilds, inventory, scenes, traps
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.systems.inventory import Bag

from . import aggro, errands, repute, routes, spawning
from .errands import Task
from .geography import exits_of, region_name
from .paging import PAGES, Leaf, ShowRoom
from .schema import ROOMS, system
from .state import Denizen, Known

OFFERS = Socket[str, Callable[[Turn, str], None]]()
"""What emits more for a character's main page, if the room has anything of its kind to offer."""


class Place(Value):
    key: str
    name: str
    """Blank for a room that the character has yet to see."""
    label: str
    """An exit's way, or a destination's region."""
    closed: bool = False


class Person(Value):
    id: str
    name: str
    hostile: bool
    errand: Literal["new", "done", ""] = ""


class ChoicesShown(Event):
    journalled = False

    exits: tuple[Place, ...]
    people: tuple[Person, ...]
    ground: Bag
    things: tuple[str, ...]
    """Triggers that are known to answer to a touch."""
    fine: int
    """In copper, if it is owed and there is someone to take it."""


class ChoicesEnded(Event):
    """Every system has made its offers."""

    journalled = False

    me: str
    guildless: bool


class PackShown(Event):
    journalled = False

    me: str
    leaf: Leaf
    bag: Bag
    """With the lines of that leaf."""
    wearable: tuple[str, ...]
    tasks: tuple[Task, ...]


class PlacesShown(Event):
    journalled = False

    leaf: Leaf
    places: tuple[Place, ...]


@system.plugs(PAGES, "")
def main_page(turn: Turn, me: str, _asked: ShowRoom) -> None:
    tasks = errands.tasks(turn, me)
    people = [_person(turn, me, npc, tasks) for npc in spawning.npcs_in_view(turn)]
    turn.emit(
        ChoicesShown(
            exits=tuple(_exits(turn, me)),
            people=tuple(people),
            ground=_by_name(turn, turn.scene),
            things=tuple(traps.known_things(turn, me)),
            fine=repute.FINE * repute.marks(turn, me) if repute.can_be_paid(turn) else 0,
        )
    )
    for offer in turn.registry[OFFERS].values():
        offer(turn, me)
    turn.emit(ChoicesEnded(me=me, guildless=not guilds.earning(turn, me)))


@system.plugs(PAGES, "bag")
def bag(turn: Turn, me: str, asked: ShowRoom) -> None:
    carried, whole = inventory.carried_names(turn, me).items(), _by_name(turn, me)
    leaf = asked.leaf_for(whole.lines)
    turn.emit(
        PackShown(
            me=me,
            leaf=leaf,
            bag=whole.but(lines=leaf.of(whole.lines)),
            wearable=tuple(name for name, held in carried if held.rules(turn.catalogue).slot),
            tasks=tuple(errands.tasks(turn, me).values()),
        )
    )


@system.plugs(PAGES, "travel")
def travel(turn: Turn, me: str, asked: ShowRoom) -> None:
    rooms, keys = turn.catalogue[ROOMS], list(routes.destinations(turn, me))
    leaf = asked.leaf_for(keys)
    places = [Place(key=key, name=rooms[key].name, label=region_name(key)) for key in leaf.of(keys)]
    turn.emit(PlacesShown(leaf=leaf, places=tuple(places)))


def _exits(turn: Turn, me: str) -> Iterator[Place]:
    room, known = scenes.room_of(turn.scene), turn.get(Known, me).rooms
    for way, to in exits_of(turn.catalogue, room).items():
        name = turn.catalogue[ROOMS][to].name if to in known else ""
        yield Place(key=to, name=name, label=way, closed=bool(routes.barrier(turn, me, room, to)))


def _person(turn: Turn, me: str, npc: Creature, tasks: Mapping[str, Task]) -> Person:
    person = Person(id=npc.id, name=npc.name, hostile=aggro.is_hostile(turn, npc.id, me))
    key = turn.get(Denizen, npc.id).npc
    if key in tasks:
        return person.but(errand="done") if tasks[key].is_met else person
    return person.but(errand="new") if errands.on_offer(turn, me, key) else person


def _by_name(turn: Turn, holder: str) -> Bag:
    """With each line named as a command would find it."""
    whole = inventory.bag_of(turn, holder)
    named = zip(whole.lines, inventory.carried_names(turn, holder), strict=False)
    return whole.but(lines=tuple(line.but(name=name) for line, name in named if line.count))
