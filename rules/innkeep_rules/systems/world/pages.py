"""The lower half of the card: what can be done from here."""

from collections.abc import Callable
from typing import Literal

from innkeep_rules.kernel import Event, Model, Socket, Turn
from innkeep_rules.systems import inventory, scenes, traps
from innkeep_rules.systems.inventory import Bag

from . import aggro, errands, repute, spawning, walking
from .errands import Task
from .geography import exits_of, region_name
from .schema import ROOMS, system
from .state import Denizen, Known
from .viewing import PAGES

OFFERS = Socket[str, Callable[[Turn, str], None]]()
"""What emits more for a character's main page, if the room has anything of its kind to offer."""

MOST_PLACES = 100


class Place(Model):
    key: str
    name: str
    """Blank for a room that the character has yet to see."""
    label: str
    """An exit's way, or a destination's region."""


class Person(Model):
    id: str
    name: str
    hostile: bool
    errand: Literal["new", "done", ""]


class ChoicesShown(Event):
    journalled = False

    me: str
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


class PackShown(Event):
    journalled = False

    bag: Bag
    wearable: tuple[str, ...]
    tasks: tuple[Task, ...]


class PlacesShown(Event):
    journalled = False

    places: tuple[Place, ...]


@system.plugs(PAGES, "")
def main(turn: Turn, me: str, _about: str) -> None:
    rooms, known, tasks = turn.catalogue[ROOMS], turn.get(Known, me).rooms, errands.tasks(turn, me)
    people, seen = [], scenes.in_view(turn)
    for each in (npc for npc in spawning.npcs_here(turn) if npc in seen):
        npc = turn.get(Denizen, each.id).npc
        errand = "done" * tasks[npc].is_met if npc in tasks else "new"
        people.append(
            Person(
                id=each.id,
                name=each.name,
                hostile=aggro.is_hostile(turn, each.id, me),
                errand=errand if errands.on_offer(turn, me, npc) else "",
            )
        )
    exits = exits_of(turn.catalogue, scenes.room_of(turn.scene)).items()
    turn.emit(
        ChoicesShown(
            me=me,
            exits=[Place(key=to, name=rooms[to].name * (to in known), label=w) for w, to in exits],
            people=people,
            ground=_by_name(turn, turn.scene),
            things=traps.known_things(turn, me),
            fine=repute.FINE * repute.marks(turn, me) * repute.can_be_paid(turn),
        )
    )
    for offer in turn.registry[OFFERS].values():
        offer(turn, me)
    turn.emit(ChoicesEnded())


@system.plugs(PAGES, "bag")
def bag(turn: Turn, me: str, _about: str) -> None:
    carried = inventory.carried_names(turn, me).items()
    turn.emit(
        PackShown(
            bag=_by_name(turn, me),
            wearable=[name for name, held in carried if held.rules(turn.catalogue).slot],
            tasks=tuple(errands.tasks(turn, me).values()),
        )
    )


@system.plugs(PAGES, "travel")
def travel(turn: Turn, me: str, _about: str) -> None:
    rooms, keys = turn.catalogue[ROOMS], walking.destinations(turn, me)[:MOST_PLACES]
    places = [Place(key=key, name=rooms[key].name, label=region_name(key)) for key in keys]
    turn.emit(PlacesShown(places=places))


def _by_name(turn: Turn, holder: str) -> Bag:
    """With each line named as a command would find it."""
    whole = inventory.bag_of(turn, holder)
    named = zip(whole.lines, inventory.carried_names(turn, holder), strict=False)
    return whole.but(lines=tuple(line.but(name=name) for line, name in named if line.count))
