"""The crafting page: what the machines here hold, and what they can make."""

from collections.abc import Iterator
from itertools import islice

from innkeep_rules.kernel import Event, Model, Turn
from innkeep_rules.systems import inventory, shops, world
from innkeep_rules.systems.inventory import ITEMS, Goods
from innkeep_rules.vocabulary import TICK

from .making import MOST_BATCHES, loads_here
from .schema import MACHINES, RECIPES, Recipe, system
from .tools import tool_level

MOST_LISTED = 75


class Method(Model):
    """A recipe, as it stands for one character."""

    key: str
    machine: str
    makes: Goods
    level: int | None
    needs: tuple[Goods, ...]
    lacks: tuple[Goods, ...]
    seconds: int
    batches: int
    """As many as it can make now."""


class Working(Model):
    key: str
    machine: str
    goods: Goods
    seconds_left: int


class CraftOffered(Event):
    journalled = False

    ready: bool


class WorkshopShown(Event):
    journalled = False

    loads: tuple[Working, ...]
    methods: tuple[Method, ...]
    chosen: Method | None


@system.plugs(world.OFFERS, "craft")
def offer(turn: Turn, me: str) -> None:
    if shops.standing_here(turn, MACHINES):
        ready = any(not load.ready_at for load in loads_here(turn, me).values())
        turn.emit(CraftOffered(ready=ready))


@system.plugs(world.PAGES, "craft")
def page(turn: Turn, me: str, about: str) -> None:
    """It is about a recipe, or about them all."""
    here, loads = shops.standing_here(turn, MACHINES), loads_here(turn, me)
    if not (here or loads):
        shops.point_the_way(turn, me, "craft", shops.places_of(turn, MACHINES))
        return
    methods = [
        _method(turn, me, key, recipe, busy=recipe.machine in loads)
        for key, recipe in _listed(turn, me, set(here))
    ]
    working = [
        Working(
            key=key,
            machine=load.machine,
            goods=load.goods,
            seconds_left=max(1, load.ready_at - turn.now) if load.ready_at else 0,
        )
        for key, load in loads.items()
    ]
    turn.emit(
        WorkshopShown(
            loads=working,
            methods=sorted(methods, key=lambda method: not method.batches),
            chosen=next((method for method in methods if method.key == about), None),
        )
    )


def _listed(turn: Turn, me: str, machines: set[str]) -> Iterator[tuple[str, Recipe]]:
    """Where there are too many, those come first of which it has some of everything."""
    carried = {held.item for held in inventory.contents(turn, me).items}
    recipes = [each for each in turn.catalogue[RECIPES].items() if each[1].machine in machines]
    recipes.sort(key=lambda each: not carried.issuperset(each[1].needs))
    return islice((each for each in recipes if _is_open_to(turn, me, each[1])), MOST_LISTED)


def _is_open_to(turn: Turn, me: str, recipe: Recipe) -> bool:
    exists = all(item in turn.catalogue[ITEMS] for item in (recipe.makes, *recipe.needs))
    return exists and recipe.level in (None, tool_level(turn, me, recipe.makes) + 1)


def _method(turn: Turn, me: str, key: str, recipe: Recipe, *, busy: bool) -> Method:
    needs, lacks = inventory.goods_of(turn, recipe.needs), inventory.lacking(turn, me, recipe.needs)
    limits = [inventory.count_of(turn, me, each.key) // each.count for each in needs]
    if recipe.copper:
        purse = inventory.contents(turn, me).copper
        needs.append(Goods(copper=recipe.copper))
        lacks += [Goods(copper=recipe.copper - purse)] * (purse < recipe.copper)
        limits.append(purse // recipe.copper)
    most = 0 if busy and recipe.ticks else 1 if recipe.level else MOST_BATCHES
    return Method(
        key=key,
        machine=turn.catalogue[MACHINES][recipe.machine].name,
        makes=inventory.goods_of(turn, {recipe.makes: recipe.count})[0],
        level=recipe.level,
        needs=needs,
        lacks=lacks,
        seconds=(recipe.ticks or 0) * TICK,
        batches=min(most, *limits),
    )
