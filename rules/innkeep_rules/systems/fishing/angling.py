"""Casting a line from the nearest bank, or from a bridge."""

from collections import Counter

from innkeep_rules.kernel import Event, Refused, Turn
from innkeep_rules.systems import areas, crafting, inventory, seasons, world
from innkeep_rules.systems.inventory import ITEMS, Goods

from .schema import living_in, system

EFFORT = 8
LANDED_ON = 10
"""A d20, with 3 more for each improvement of the rod."""
_EACH_IMPROVEMENT = 3


class CastLine(world.Exploring):
    habitat: str


class LineCast(world.Aside):
    habitat: str
    catch: Goods | None


class FishingOffered(Event):
    journalled = False


class WatersShown(Event):
    journalled = False

    today: seasons.Today
    energy: int
    biting: dict[str, tuple[str, ...]]
    """The names of the fish in each habitat."""


@system.handles
def cast_line(turn: Turn, intent: CastLine) -> None:
    me, area, habitat = world.out_of_a_fight(turn), areas.in_an_area(turn), intent.habitat
    signs = "".join(sign for sign, each in area.waters.items() if each == habitat)
    if not signs:
        raise Refused("There is no such water here. Fish lists what there is.")
    if not (odds := _biting(turn, habitat)):
        raise Refused("Nothing is biting there today. Try other water, or another day.")
    areas.approach(turn, me.id, area, set(area.squares_of(signs)))
    bonus = _EACH_IMPROVEMENT * (crafting.wield(turn, me.id, "fishing-rod") - 1)
    seasons.exert(turn, me.id, EFFORT)
    catch = None
    if turn.dice(20) + bonus >= LANDED_ON:
        (catch,) = inventory.receive(turn, me.id, {seasons.drawn(odds, turn.dice): 1})
    turn.emit(LineCast(creature=me, habitat=habitat, catch=catch))


@system.plugs(world.OFFERS, "fishing")
def offer(turn: Turn, _me: str) -> None:
    if (area := areas.area_here(turn)) and area.waters:
        turn.emit(FishingOffered())


@system.plugs(world.PAGES, "fish")
def page(turn: Turn, me: str, _asked: world.ShowRoom) -> None:
    area, items = areas.area_here(turn), turn.catalogue[ITEMS]
    biting = {
        habitat: tuple(items[item].name for item in _biting(turn, habitat))
        for habitat in (area.waters.values() if area else ())
    }
    turn.emit(
        WatersShown(today=seasons.today(turn), energy=seasons.energy(turn, me), biting=biting)
    )


def _biting(turn: Turn, habitat: str) -> Counter[str]:
    """The odds of each item."""
    today, odds = seasons.today(turn), Counter[str]()
    for fish in living_in(turn.catalogue, habitat):
        if fish.bites(today):
            odds[fish.item] += fish.odds
    return odds
