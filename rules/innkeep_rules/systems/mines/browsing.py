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
        turn.emit(
            SeamShown(
                veins=inventory.goods_of(
                    turn, Counter(ores * crafting.tool_level(turn, me, PICKAXE))
                ),
                buried=is_buried(turn, me, seam),
                effort=seam.effort,
                energy=seasons.energy(turn, me),
            )
        )


@system.plugs(world.PAGES, "mine")
def page(turn: Turn, me: str, about: str) -> None:
    """It is about a mine. Away from its entrance, it is the main page."""
    if mine := mines_here(turn).get(about):
        lowest = deepest(turn, me, about)
        turn.emit(
            LiftShown(key=about, name=mine.name, description=mine.description, deepest=lowest)
        )
    else:
        turn.registry[world.PAGES][""](turn, me, "")
