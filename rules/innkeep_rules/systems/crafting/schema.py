"""Machines and recipes, as content."""

from collections.abc import Iterator
from typing import Self

from pydantic import Field, model_validator

from innkeep_rules.kernel import Catalogue, Domain, System
from innkeep_rules.rulesets import is_dnd
from innkeep_rules.systems import shops, world
from innkeep_rules.systems.inventory import ITEMS
from innkeep_rules.vocabulary import Entry, Id

system = System(__package__, module="World", serves=is_dnd)

BEST_LEVEL = 5


class Machine(Entry):
    """Where recipes are made."""

    at: shops.Places
    """The ids or tags of the rooms that have it."""


class Recipe(Entry):
    """Something to craft."""

    machine: Id = "workbench"
    """Where it is made."""
    needs: world.Counts = Field(min_length=1)
    """How many of each item a batch uses up."""
    gold: world.Gold = 0
    """A fee, in GP."""
    makes: Id
    """The item."""
    count: int = Field(default=1, ge=1, le=100)
    """How many to a batch."""
    ticks: world.Ticks | None = None
    """How long its machine takes. Without it, the thing is made at once."""
    level: int | None = Field(default=None, ge=2, le=BEST_LEVEL)
    """With it, `makes` is a tool that is raised to this level from the one below."""

    @property
    def copper(self) -> int:
        return round(100 * self.gold)

    @model_validator(mode="after")
    def _improves_at_once(self) -> Self:
        if self.level and (self.ticks or self.count > 1):
            raise ValueError("A recipe that improves a tool takes no ticks and no count")
        return self


def _machine_faults(machine: Machine, catalogue: Catalogue) -> Iterator[str]:
    return shops.place_faults(machine.at, catalogue)


def _recipe_faults(recipe: Recipe, catalogue: Catalogue) -> Iterator[str]:
    items = catalogue[ITEMS]
    yield from world.missing("machine", "machine", [recipe.machine], catalogue[MACHINES])
    yield from world.missing("needs", "item", recipe.needs, items)
    yield from world.missing("makes", "item", [recipe.makes], items)
    for item in filter(None, map(items.get, recipe.needs)):
        if item.tool:
            yield f"needs: {item.name} is a tool, which is never used up; remove it"
    if (made := items.get(recipe.makes)) and made.tool != bool(recipe.level):
        yield "level: a recipe for a tool, and only that, has the level that it raises it to"


MACHINES = system.reads(Domain("machines", Machine, _machine_faults))
RECIPES = system.reads(Domain("recipes", Recipe, _recipe_faults))
