"""Rooms and NPCs, as content."""

from collections.abc import Collection, Iterable, Iterator
from typing import Annotated, Self

from pydantic import Field, model_validator

from innkeep_rules.kernel import Catalogue, Domain, Model, System
from innkeep_rules.rulesets import is_dnd
from innkeep_rules.systems.advancement import SPECIES
from innkeep_rules.systems.creatures import CLASSES, MONSTERS
from innkeep_rules.systems.inventory import ITEMS
from innkeep_rules.systems.traps import TRIGGERS, Trap
from innkeep_rules.vocabulary import DamageType, Entry, Id, Some, unknown

system = System(__package__, module="World", serves=is_dnd)

MOST_IN_A_ROOM = 10
"""Of each: exits, NPCs, objects and triggers."""
LONGEST_WAIT = 30 * 28_800
"""In ticks, which is 30 days."""

Speech = Annotated[str, Field(min_length=1, max_length=500)]
Ticks = Annotated[int, Field(ge=1, le=LONGEST_WAIT)]
Counts = Annotated[dict[Id, Annotated[int, Field(ge=1, le=100)]], Field(max_length=5)]
Gold = Annotated[float, Field(ge=0, le=100_000)]
Experience = Annotated[int, Field(ge=0, le=1_000_000)]


class Room(Entry):
    """A place in the world."""

    exits: dict[Annotated[str, Field(pattern=r"\S", max_length=30)], Id] = Field(
        default={}, max_length=MOST_IN_A_ROOM
    )
    """Each way's label, and the room that it leads to. A way back is that room's own exit."""
    npcs: Some[Id] = Field(default=(), max_length=MOST_IN_A_ROOM)
    """Who lives here. Name one twice for two."""
    objects: Some[Id] = Field(default=(), max_length=MOST_IN_A_ROOM)
    """The items that lie here."""
    restock_ticks: Ticks = 1200
    """From an object being taken until another lies there."""
    triggers: Some[Id | Trap] = Field(default=(), max_length=MOST_IN_A_ROOM)
    """Triggers without squares, by id or written in place. Each covers the room."""
    start: bool = False
    """Whether newcomers arrive here. Each set of joined rooms has one start, by default its first
    room with nothing hostile. The newest pack's is used."""
    home: bool = False
    """Whether the defeated wake here, once they have been here."""
    tags: Some[Id] = ()
    """What the place offers, such as `bed` or `chest`. Shops and machines are placed by them."""


class Combat(Model):
    """An NPC's numbers, in short."""

    hp: int = Field(default=20, ge=1, le=9999)
    """Its Hit Points."""
    attack: int = Field(default=4, ge=0, le=100)
    """Both the bonus to hit and the average damage."""
    attack_name: str = Field(default="Strike", pattern=r"\S", max_length=30)
    """What its blow is called."""
    damage_type: DamageType = "bludgeoning"
    """Its blow's type."""
    defense: int = Field(default=2, ge=0, le=30)
    """Its AC is 10 more than this."""
    xp: Experience = 5
    """What its victors share."""


class Reward(Model):
    """What an errand pays."""

    xp: Experience = 0
    """World XP."""
    gold: Gold = 0
    """In GP."""
    items: Counts = {}
    """How many of each item."""


class Errand(Model):
    """Something that an NPC wants done."""

    ask: Speech
    """What the NPC says to offer it."""
    thanks: Speech = "Thank you."
    """What it says when it is done."""
    bring: Counts = {}
    """How many of each item to bring."""
    slay: Counts = {}
    """How many of each NPC to slay."""
    reward: Reward = Reward()
    """What it pays."""
    repeats: bool = False
    """Whether a character can do it again."""

    @model_validator(mode="after")
    def _wants_something(self) -> Self:
        if not (self.bring or self.slay):
            raise ValueError("An errand needs something to bring or to slay")
        return self


class Npc(Entry):
    """Someone or something that lives in the world."""

    race: Id | None = None
    """Its species. Without one, it is drawn afresh at each spawn."""
    calling: Id | None = Field(default=None, alias="class")
    """Its class. Without one, its race's `default_class`, or else one is drawn."""
    monster: Id | None = None
    """The stat block that it has, in place of a race, a class and `combat`."""
    combat: Combat | None = None
    """Its numbers in a fight."""
    hostile: bool = False
    """Whether it attacks players in its room."""
    guard: bool = False
    """Whether it attacks those who have wronged its region."""
    respawn_ticks: Ticks = 100
    """From its death until it is back."""
    wanders: Some[Id] = Field(default=(), max_length=MOST_IN_A_ROOM)
    """The rooms of its round, after the one that lists it."""
    wander_ticks: Ticks = 40
    """How long it stays in each room of its round."""
    talk: Some[Speech] = Field(default=(), max_length=20)
    """What it says, a line at a time."""
    errand: Errand | None = None
    """What it wants done."""
    drops: Some[Id] = Field(default=(), max_length=MOST_IN_A_ROOM)
    """The items that it leaves on the ground."""
    gold: Gold = 0
    """The GP that its victors share."""

    @model_validator(mode="after")
    def _has_one_body(self) -> Self:
        if self.monster and (self.race or self.calling or self.combat):
            raise ValueError("An NPC that is a monster takes no race, class or combat")
        return self


def region_of(key: str) -> str:
    return key.rpartition(".")[0]


def as_written(key: str) -> str:
    return key.replace(".", ":")


def _room_faults(room: Room, catalogue: Catalogue) -> Iterator[str]:
    for way, other in room.exits.items():
        yield from missing(f"exits.{way}", "room", [other], catalogue[ROOMS])
    yield from missing("npcs", "NPC", room.npcs, catalogue[NPCS])
    yield from missing("objects", "object", room.objects, catalogue[ITEMS])
    for place, trigger in enumerate(room.triggers):
        if isinstance(trigger, str):
            yield from missing("triggers", "trigger", [trigger], catalogue[TRIGGERS])
        else:
            yield from (f"triggers.{place}.{each}" for each in TRIGGERS.faults(trigger, catalogue))
        trap = catalogue[TRIGGERS].get(trigger) if isinstance(trigger, str) else trigger
        if trap and trap.squares:
            yield f"triggers.{place}: a room has no squares, so leave them out"


def _npc_faults(npc: Npc, catalogue: Catalogue) -> Iterator[str]:
    yield from missing("race", "race", filter(None, [npc.race]), catalogue[SPECIES])
    yield from missing("class", "class", filter(None, [npc.calling]), catalogue[CLASSES])
    yield from missing("monster", "monster", filter(None, [npc.monster]), catalogue[MONSTERS])
    yield from missing("wanders", "room", npc.wanders, catalogue[ROOMS])
    yield from missing("drops", "object", npc.drops, catalogue[ITEMS])
    if errand := npc.errand:
        yield from missing("errand.bring", "object", errand.bring, catalogue[ITEMS])
        yield from missing("errand.slay", "NPC", errand.slay, catalogue[NPCS])
        yield from missing("errand.reward.items", "object", errand.reward.items, catalogue[ITEMS])


def missing(field: str, what: str, keys: Iterable[str], known: Collection[str]) -> Iterator[str]:
    return unknown(field, what, keys, known, as_written)


ROOMS: Domain[Room] = system.reads(Domain("rooms", Room, _room_faults))
NPCS: Domain[Npc] = system.reads(Domain("npcs", Npc, _npc_faults))
