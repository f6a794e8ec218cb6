"""Animals. One that a character both feeds and waters has produce for it the next morning."""

from typing import Literal

from innkeep_rules.kernel import Catalogue, Record, Refused, Turn, Value, per_catalogue
from innkeep_rules.systems import areas, inventory, scenes, seasons, world
from innkeep_rules.systems.inventory import Goods

from .schema import ANIMALS, Animal, system

Chore = Literal["feed", "water", "collect"]

MOST_WAITING = 5
"""Limit on the world: one animal's produce that waits to be collected."""
_EFFORT = 1


class Care(Value):
    day: int = 0
    fed: bool = False
    watered: bool = False
    produce: int = 0

    @property
    def chores(self) -> list[Chore]:
        wanted: dict[Chore, object] = {
            "collect": self.produce,
            "feed": not self.fed,
            "water": not self.watered,
        }
        return [chore for chore, is_wanted in wanted.items() if is_wanted]


class Herd(Record):
    animals: dict[str, Care] = {}


class Tend(world.Exploring):
    animal: str
    chore: Chore


class Tended(world.Aside):
    animal: str
    chore: Chore
    goods: Goods | None
    """What it ate or gave."""


@per_catalogue
def kept_in(catalogue: Catalogue, room: str) -> dict[str, Animal]:
    return {key: animal for key, animal in catalogue[ANIMALS].items() if animal.room == room}


def care_of(turn: Turn, me: str, animal: str) -> Care:
    care, today = turn.get(Herd, me).animals.get(animal, Care()), seasons.today(turn).day
    if care.day == today:
        return care
    return Care(day=today, produce=min(MOST_WAITING, care.produce + (care.fed and care.watered)))


@system.handles
def tend(turn: Turn, intent: Tend) -> None:
    me = world.out_of_a_fight(turn)
    care, goods = care_of(turn, me.id, intent.animal), None
    if not (animal := kept_in(turn.catalogue, scenes.room_of(turn.scene)).get(intent.animal)):
        raise Refused("That animal is not here. /farm lists those that are.")
    if intent.chore not in care.chores:
        raise Refused(f"{animal.name} has been seen to already. Come back tomorrow.")
    areas.visit(turn, me.id, animal.at)
    seasons.exert(turn, me.id, _EFFORT)
    match intent.chore:
        case "feed":
            (goods,), care = inventory.use_up(turn, me.id, {animal.feed: 1}), care.but(fed=True)
        case "water":
            care = care.but(watered=True)
        case "collect":
            (goods,) = inventory.receive(turn, me.id, {animal.produce: care.produce})
            care = care.but(produce=0)
    turn.put(me.id, Herd(animals=turn.get(Herd, me.id).animals | {intent.animal: care}))
    turn.emit(Tended(creature=me, animal=animal.name, chore=intent.chore, goods=goods))
