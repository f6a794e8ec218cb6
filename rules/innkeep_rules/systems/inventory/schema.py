"""An item as it is written in a pack."""

from collections.abc import Iterator, Set
from typing import Literal

from pydantic import Field

from innkeep_rules.kernel import Catalogue, Domain, Model, System, per_catalogue
from innkeep_rules.rulesets import is_dnd
from innkeep_rules.vocabulary import (
    DamageType,
    Effect,
    Formula,
    Id,
    Number,
    Requirement,
    Some,
    faults_in,
    unknown,
)

system = System(__package__, serves=is_dnd)

Property = Literal["finesse", "heavy", "light", "loading", "reach", "thrown", "two-handed"]
Mastery = Literal["cleave", "graze", "nick", "push", "sap", "slow", "topple", "vex"]


class Weapon(Model):
    """The figures of a weapon."""

    kind: Id
    """The plain weapon that it is, which training and mastery name."""
    category: Literal["simple", "martial"]
    """The training that it takes."""
    damage: Formula
    """Its dice."""
    type: DamageType
    """Its damage type."""
    properties: Some[Property] = ()
    """Its weapon properties."""
    versatile: Formula | None = None
    """Its dice in two hands."""
    range: tuple[int, int] | None = None
    """Normal and long, in feet. With `thrown` it is a melee weapon that can also be thrown;
    without, a ranged weapon."""
    ranged: bool = False
    """For a thrown weapon that is not made for melee."""
    ammunition: Id | None = None
    """The item that each attack spends."""
    mastery: Mastery | None = None
    """Its mastery property."""

    @property
    def shoots(self) -> bool:
        return self.ranged or (self.range is not None and "thrown" not in self.properties)

    def suits(self, training: Set[str]) -> bool:
        """Whether one who has this training is proficient with it."""
        by_property = (f"martial-{each}" for each in self.properties)
        return not training.isdisjoint((self.category, self.kind, *by_property))


class Armor(Model):
    """The figures of armor or a shield."""

    kind: Id | None = None
    """The plain armor that it is. An item with another id is magical."""
    category: Literal["light", "medium", "heavy", "shield"]
    """The training that it takes."""
    ac: Number
    """The AC that it gives or, for a shield, adds."""
    strength: int = 0
    """The Strength score that its wearer needs to keep its Speed."""
    noisy: bool = False
    """Whether it gives Disadvantage on Stealth."""


class Item(Effect):
    """An effect that works while the item is worn, if it has a slot, and attuned, if it must be."""

    slot: Id | None = None
    """Where on the body it is worn, such as `hand`, `armor`, `neck` or `ring`."""
    weight: float = Field(default=0, ge=0, allow_inf_nan=False)
    """In pounds."""
    gold: float = Field(default=0, ge=0, allow_inf_nan=False)
    """Its price, in GP."""
    attunement: bool = False
    """Whether it works only when attuned."""
    attunes: Requirement | None = None
    """Who can attune to it, if not everyone."""
    cursed: bool = False
    """Its attunement lasts until a curse is lifted from its bearer."""
    consumable: bool = False
    """Whether using it uses it up."""
    metal: bool = False
    """Whether it is made of metal, which a `corrode` op can ask for."""
    mundane: bool = False
    """It is not magical, though its id is not its weapon's or its armor's `kind`."""
    weapon: Weapon | None = None
    """Makes it a weapon."""
    armor: Armor | None = None
    """Makes it armor or a shield."""
    tool: bool = False
    """It belongs to its character, and can go nowhere but that character's chest."""
    crop: Id | None = None
    """What grows from it, if it is a seed."""
    legacy_ids: Some[Id] = Field(default=(), max_length=20)
    """Ids that it used to have. Whatever is held under one of them is this item."""

    @property
    def stacks(self) -> bool:
        charged = self.pools or any(power.uses for power in self.powers.values())
        return not (charged or self.attunement)

    @property
    def slots_taken(self) -> int:
        return 2 if self.weapon and "two-handed" in self.weapon.properties else 1


def _faults(item: Item, catalogue: Catalogue) -> Iterator[str]:
    yield from faults_in(item, catalogue)
    tables = catalogue.entries
    if item.weapon and item.weapon.ammunition:
        yield from unknown("weapon.ammunition", "item", [item.weapon.ammunition], tables["items"])
    if item.crop:
        yield from unknown("crop", "crop", [item.crop], tables.get("crops", ()))


ITEMS = system.reads(Domain("items", Item, _faults))


@per_catalogue
def plain_arms(catalogue: Catalogue) -> dict[str, Item]:
    """The weapons and armor that others are kinds of, by id."""
    items = catalogue[ITEMS].items()
    return {k: item for k, item in items if (arm := item.weapon or item.armor) and arm.kind == k}
