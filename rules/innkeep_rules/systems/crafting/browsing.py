"""The crafting page: what the machines here hold, and what they can make."""

from collections.abc import Container, Iterable

from innkeep_rules.kernel import Catalogue, Event, Turn, Value, per_catalogue
from innkeep_rules.systems import inventory, shops, world
from innkeep_rules.systems.inventory import ITEMS, Goods
from innkeep_rules.vocabulary import TICK

from .making import MOST_BATCHES, loads_here
from .schema import MACHINES, RECIPES, Recipe, system
from .tools import tool_level


class Method(Value):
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


class Working(Value):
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
    leaf: world.Leaf
    methods: tuple[Method, ...]
    chosen: Method | None


@system.plugs(world.OFFERS, "craft")
def offer(turn: Turn, me: str) -> None:
    if shops.standing_here(turn, MACHINES):
        ready = any(not load.ready_at for load in loads_here(turn, me).values())
        turn.emit(CraftOffered(ready=ready))


@system.plugs(world.PAGES, "craft")
def page(turn: Turn, me: str, asked: world.ShowRoom) -> None:
    """It is about a recipe, or about them all."""
    here, loads = shops.standing_here(turn, MACHINES), loads_here(turn, me)
    if not (here or loads):
        places = shops.places_of(turn.catalogue, MACHINES)
        shops.point_the_way(turn, me, "craft", places, "workbench or machine")
        return
    keys = _listed(turn, me, here)
    leaf = asked.leaf_for(keys)
    methods = [_method(turn, me, key, loads) for key in leaf.of(keys)]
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
            loads=tuple(working),
            leaf=leaf,
            methods=tuple(sorted(methods, key=lambda method: not method.batches)),
            chosen=_method(turn, me, asked.about, loads) if asked.about in keys else None,
        )
    )


def _listed(turn: Turn, me: str, machines: Iterable[str]) -> list[str]:
    """Those come first of which it has some of everything."""
    carried = {held.item for held in inventory.contents(turn, me).items}
    recipes, by_machine = turn.catalogue[RECIPES], _by_machine(turn.catalogue)
    keys = [
        key
        for machine in machines
        for key, recipe in by_machine.get(machine, {}).items()
        if not recipe.level or recipe.level == tool_level(turn, me, recipe.makes) + 1
    ]
    return sorted(keys, key=lambda key: not carried.issuperset(recipes[key].needs))


@per_catalogue
def _by_machine(catalogue: Catalogue) -> dict[str, dict[str, Recipe]]:
    """Without any whose items have left the server's content."""
    found: dict[str, dict[str, Recipe]] = {}
    for key, recipe in catalogue[RECIPES].items():
        if all(item in catalogue[ITEMS] for item in (recipe.makes, *recipe.needs)):
            found.setdefault(recipe.machine, {})[key] = recipe
    return found


def _method(turn: Turn, me: str, key: str, loaded: Container[str]) -> Method:
    recipe = turn.catalogue[RECIPES][key]
    needs, lacks = inventory.goods_of(turn, recipe.needs), inventory.lacking(turn, me, recipe.needs)
    limits = [inventory.count_of(turn, me, each.key) // each.count for each in needs]
    if recipe.copper:
        purse = inventory.contents(turn, me).copper
        needs.append(Goods(copper=recipe.copper))
        if purse < recipe.copper:
            lacks.append(Goods(copper=recipe.copper - purse))
        limits.append(purse // recipe.copper)
    if recipe.ticks and recipe.machine in loaded:
        limits.append(0)
    return Method(
        key=key,
        machine=turn.catalogue[MACHINES][recipe.machine].name,
        makes=inventory.goods_of(turn, {recipe.makes: recipe.count})[0],
        level=recipe.level,
        needs=tuple(needs),
        lacks=tuple(lacks),
        seconds=(recipe.ticks or 0) * TICK,
        batches=min(1 if recipe.level else MOST_BATCHES, *limits),
    )
