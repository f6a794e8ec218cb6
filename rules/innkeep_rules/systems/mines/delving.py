"""Going down and digging. Floors and their monsters are shared; veins are each character's own."""

from typing import NamedTuple

from pydantic import Field

from innkeep_rules.kernel import Record, Refused, Turn
from innkeep_rules.systems import areas, crafting, inventory, ledger, scenes, seasons, world
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.systems.inventory import Goods

from .schema import MINES, Mine, depths, effort_at, entered_from, system

PICKAXE = "pickaxe"


class Delving(Record):
    deepest: dict[str, int] = {}
    """By mine, the lowest floor that it has opened the way to."""
    day: int = 0
    dug: dict[str, int] = {}
    """By room, how many veins on that day."""


class Descend(world.Exploring):
    mine: str
    floor: int = Field(default=1, ge=1)


class Dig(world.Exploring):
    pass


class ClimbOut(world.Exploring):
    pass


class Dug(ledger.Explaining):
    creature: Creature
    mine: str
    goods: Goods
    found_the_way: bool

    def why(self, holder: str) -> str:
        return f"Dug in {self.mine}"


class Seam(NamedTuple):
    """A floor, as it is for one character today."""

    key: str
    mine: Mine
    depth: int
    dug: int

    @property
    def veins(self) -> tuple[str, ...]:
        return self.mine.floors[self.depth - 1].veins[self.dug :]

    @property
    def effort(self) -> int:
        return effort_at(self.depth)


def seam_here(turn: Turn, me: str) -> Seam | None:
    if not (found := depths(turn.catalogue).get(room := scenes.room_of(turn.scene))):
        return None
    key, depth = found
    return Seam(key, turn.catalogue[MINES][key], depth, _today(turn, me).dug.get(room, 0))


def mines_here(turn: Turn) -> dict[str, Mine]:
    return entered_from(turn.catalogue, scenes.room_of(turn.scene))


def deepest(turn: Turn, me: str, mine: str) -> int:
    return min(turn.get(Delving, me).deepest.get(mine, 1), len(turn.catalogue[MINES][mine].floors))


def is_buried(turn: Turn, me: str, seam: Seam) -> bool:
    """Whether there is a way down from it that has yet to be dug out."""
    return deepest(turn, me, seam.key) <= seam.depth < len(seam.mine.floors)


@system.handles
def descend(turn: Turn, intent: Descend) -> None:
    me = world.out_of_a_fight(turn)
    if not (mine := mines_here(turn).get(intent.mine)):
        raise Refused("That mine has no entrance here. Look shows what is here.")
    if intent.floor > deepest(turn, me.id, intent.mine):
        raise Refused(f"{me.name} has not opened the way to floor {intent.floor}. Dig for it.")
    areas.visit(turn, me.id, mine.point)
    _go(turn, me.id, mine.floors[intent.floor - 1].room)


@system.handles
def climb_out(turn: Turn, _intent: ClimbOut) -> None:
    me, seam = _underground(turn)
    _go(turn, me.id, seam.mine.room)
    areas.visit(turn, me.id, seam.mine.point)


@system.handles
def dig(turn: Turn, _intent: Dig) -> None:
    me, seam = _underground(turn)
    if world.is_threatened(turn, me.id):
        raise Refused("Something here must be beaten before anyone can dig.")
    if not seam.veins:
        raise Refused("This floor is dug out until tomorrow. Try another floor, or sleep.")
    level = crafting.wield(turn, me.id, PICKAXE)
    seasons.exert(turn, me.id, seam.effort)
    (goods,) = inventory.receive(turn, me.id, {seam.veins[0]: level})
    floor, today = seam.mine.floors[seam.depth - 1], _today(turn, me.id)
    through = is_buried(turn, me.id, seam) and seam.dug + 1 >= floor.ladder
    opened = today.deepest | ({seam.key: seam.depth + 1} if through else {})
    turn.put(me.id, today.but(deepest=opened, dug=today.dug | {floor.room: seam.dug + 1}))
    turn.emit(Dug(creature=me, mine=seam.mine.name, goods=goods, found_the_way=through))


@system.plugs(world.BARRIERS, "mines")
def barrier(turn: Turn, me: str, room: str, to: str) -> str | None:
    floors = depths(turn.catalogue)
    if room not in floors or to not in floors:
        return None
    mine, depth = floors[to]
    buried = depth > max(floors[room][1], deepest(turn, me, mine))
    return "The way down is buried. Dig to clear it." if buried else None


def _underground(turn: Turn) -> tuple[Creature, Seam]:
    me = world.out_of_a_fight(turn)
    if not (seam := seam_here(turn, me.id)):
        raise Refused(f"{me.name} is not in a mine. Look shows where it is.")
    return me, seam


def _go(turn: Turn, me: str, room: str) -> None:
    if room not in turn.catalogue[world.ROOMS]:
        raise Refused("That place is no longer in this server's content. Tell a GM.")
    if reason := world.obstacle(turn, me, scenes.room_of(turn.scene), room):
        raise Refused(reason)
    world.arrive(turn, me, room)


def _today(turn: Turn, me: str) -> Delving:
    delving, day = turn.get(Delving, me), seasons.today(turn).day
    return delving if delving.day == day else Delving(deepest=delving.deepest, day=day)
