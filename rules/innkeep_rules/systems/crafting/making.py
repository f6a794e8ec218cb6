"""Following a recipe. Each character has its own load in each machine, on the world's clock."""

from typing import Literal

from pydantic import Field

from innkeep_rules.kernel import Record, Refused, Turn, Value
from innkeep_rules.systems import areas, inventory, ledger, shops, world
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.systems.inventory import Goods
from innkeep_rules.vocabulary import TICK

from . import tools
from .schema import MACHINES, RECIPES, Recipe, system

MOST_BATCHES = 10
"""Limit on the world: batches of a recipe at once."""


class Load(Value):
    machine: str
    """Its name."""
    goods: Goods
    ready_at: int | None
    """None once it is ready."""


class Loads(Record):
    noun = "machines"

    by_machine: dict[str, Load] = {}

    def due(self) -> int | None:
        return min(filter(None, (load.ready_at for load in self.by_machine.values())), default=None)


class Craft(world.Exploring):
    recipe: str
    batches: int = Field(default=1, ge=1, le=MOST_BATCHES)


class Unload(world.Exploring):
    """As much as the bag has room for."""

    machine: str


class Crafted(ledger.Explaining):
    creature: Creature
    how: Literal["made", "loaded", "collected", "improved"]
    machine: str
    goods: Goods
    level: int | None = None
    seconds: int = 0

    def why(self, holder: str) -> str:
        return f"{self.machine}: {self.goods.name}"


def loads_here(turn: Turn, me: str) -> dict[str, Load]:
    """The load of a machine that has left the server's content is at hand anywhere."""
    here, listed = shops.standing_here(turn, MACHINES), turn.catalogue[MACHINES].keys()
    loads = turn.get(Loads, me).by_machine
    return {key: load for key, load in loads.items() if key in here or key not in listed}


@system.handles
def craft(turn: Turn, intent: Craft) -> None:
    me, recipe = world.out_of_a_fight(turn), turn.catalogue[RECIPES].get(intent.recipe)
    if not (recipe and recipe.machine in shops.standing_here(turn, MACHINES)):
        raise Refused("That cannot be made here. /craft shows what can.")
    areas.visit(turn, me.id, "workbench")
    machine, batches = turn.catalogue[MACHINES][recipe.machine].name, intent.batches
    if recipe.level and batches > 1:
        raise Refused("A tool is improved one level at a time. Make one.")
    if recipe.ticks and recipe.machine in turn.get(Loads, me.id).by_machine:
        raise Refused(f"{machine} already holds a load of {me.name}'s. Collect that first.")
    _pay_for(turn, me.id, recipe, batches)
    (goods,) = inventory.goods_of(turn, {recipe.makes: batches * recipe.count})
    told = Crafted(creature=me, how="made", machine=machine, goods=goods)
    if recipe.level:
        tools.improve(turn, me.id, recipe.makes, recipe.level)
        told = told.but(how="improved", level=recipe.level)
    elif recipe.ticks:
        seconds = batches * recipe.ticks * TICK
        load = Load(machine=machine, goods=goods, ready_at=turn.now + seconds)
        _set_load(turn, me.id, recipe.machine, load)
        told = told.but(how="loaded", seconds=seconds)
    else:
        inventory.receive(turn, me.id, {goods.key: goods.count})
    turn.emit(told)


@system.handles
def unload(turn: Turn, intent: Unload) -> None:
    me = world.out_of_a_fight(turn)
    load = loads_here(turn, me.id).get(intent.machine)
    if not load or load.ready_at:
        raise Refused(f"Nothing of {me.name}'s is ready there. /craft shows when it will be.")
    areas.visit(turn, me.id, "workbench")
    key = inventory.current_id(turn.catalogue, load.goods.key)
    item = turn.catalogue[inventory.ITEMS].get(key) or inventory.Item()
    count = inventory.most_that_fit(turn, me.id, item, load.goods.count)
    (taken,) = inventory.receive(turn, me.id, {key: count})
    rest = load.goods.but(count=load.goods.count - count)
    _set_load(turn, me.id, intent.machine, load.but(goods=rest))
    turn.emit(Crafted(creature=me, how="collected", machine=load.machine, goods=taken))


@system.when_due(Loads)
def finish(turn: Turn, character: str) -> None:
    for key, load in turn.get(Loads, character).by_machine.items():
        if load.ready_at and load.ready_at <= turn.now:
            _set_load(turn, character, key, load.but(ready_at=None))
            world.tell_later(turn, character, f"{load.machine} finished your {load.goods.name}.")


def _pay_for(turn: Turn, me: str, recipe: Recipe, batches: int) -> None:
    inventory.use_up(turn, me, {item: batches * count for item, count in recipe.needs.items()})
    if recipe.copper:
        inventory.destroy(turn, me, Goods(copper=batches * recipe.copper))


def _set_load(turn: Turn, me: str, machine: str, load: Load) -> None:
    loads = turn.get(Loads, me).by_machine | {machine: load}
    turn.put(me, Loads(by_machine={key: each for key, each in loads.items() if each.goods.count}))
