"""What the main page offers at an entrance, and on a floor."""

from collections import Counter

from innkeep_rules.kernel import Event, Turn
from innkeep_rules.systems import crafting, inventory, seasons, world
from innkeep_rules.systems.inventory import Goods

from .delving import PICKAXE, deepest, is_buried, mines_here, seam_here
from .schema import system


class MineOffered(Event):
    journalled = False

    key: str
    name: str
    deepest: int


class LiftShown(MineOffered):
    description: str


class SeamShown(Event):
    journalled = False

    veins: tuple[Goods, ...]
    """What digging them all would give."""
    buried: bool
    effort: int
    energy: int


@system.plugs(world.OFFERS, "mine")
def offer(turn: Turn, me: str) -> None:
    for key, mine in mines_here(turn).items():
        turn.emit(MineOffered(key=key, name=mine.name, deepest=deepest(turn, me, key)))
    if seam := seam_here(turn, me):
        ores = [ore for ore in seam.veins if ore in turn.catalogue[inventory.ITEMS]]
        yields = Counter(ores * crafting.tool_level(turn, me, PICKAXE))
        turn.emit(
            SeamShown(
                veins=tuple(inventory.goods_of(turn, yields)),
                buried=is_buried(turn, me, seam),
                effort=seam.effort,
                energy=seasons.energy(turn, me),
            )
        )


@system.plugs(world.PAGES, "mine")
def page(turn: Turn, me: str, asked: world.ShowRoom) -> None:
    """It is about a mine. Away from its entrance, it is the main page."""
    if mine := mines_here(turn).get(key := asked.about):
        lowest = deepest(turn, me, key)
        turn.emit(LiftShown(key=key, name=mine.name, description=mine.description, deepest=lowest))
    else:
        world.main_page(turn, me, asked)
