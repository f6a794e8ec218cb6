"""The circumstances of something that is happening. Frames carry these, so they are save format."""

from typing import Annotated

from pydantic import PlainSerializer

from innkeep_rules.dice import Roll
from innkeep_rules.grid import Space, Square
from innkeep_rules.kernel import Value
from innkeep_rules.rulesets.d20 import Ability
from innkeep_rules.vocabulary import DAMAGE_TYPES, DamageType, StatBlock

Link = tuple[str, str]
"""An effect's bearer and its id there."""
CONCENTRATION = "concentration/"
"""The id of the effect that a concentration spell's effects hang on."""
Rider = tuple[str, str, DamageType | None]
"""Extra damage on a hit: where it comes from, its dice and its type."""


class Origin(Value):
    """Where a trait came from, and what was settled at that time."""

    name: str = ""
    source: str = ""
    """The creature that caused it."""
    instance: str = ""
    """Its id among the bearer's effects."""
    parent: Link | None = None
    spell: bool = False
    magical: bool = False
    level: int | None = None
    """Of the ongoing spell that it is part of. An instantaneous one leaves nothing to dispel."""
    ability: Ability | None = None
    """Of the spell, for the powers that it grants its caster."""
    item: str = ""
    choice: str = ""
    values: dict[str, int] = {}

    @property
    def damage_type(self) -> DamageType | None:
        """Its choice, if that is one."""
        return next((kind for kind in DAMAGE_TYPES if kind == self.choice), None)

    def pool(self, key: str) -> str:
        """The id of a pool that this trait brings. Two wands have two pools of charges."""
        return f"{self.item}/{key}" if self.item else key


class Context(Value):
    actor: str = ""
    target: str = ""
    name: str = ""
    """What cards call the thing that is happening."""
    power: str = ""
    origin: Origin = Origin()
    """Of the trait that the running ops belong to."""
    tags: Annotated[frozenset[str], PlainSerializer(sorted)] = frozenset()
    values: dict[str, int] = {}

    ability: Ability | None = None
    item: str = ""
    choice: str = ""
    form: StatBlock | None = None
    distance: int | None = None
    """As a player gave it, in place of engaged or apart."""
    aim: tuple[Square, ...] = ()
    """The squares that a player named."""
    centre: Space | None = None
    """Where an area spreads from."""
    caught: tuple[str, ...] = ()
    """Those said to be in an area, where there is no map."""
    duration: str | None = None
    parent: Link | None = None
    """What the effects applied here depend on."""

    damage_type: DamageType | None = None
    rolls: dict[str, Roll] = {}
    """Damage that was rolled once for all targets, by formula."""
    riders: tuple[Rider, ...] | None = None
    """Set from a hit until its damage is dealt."""
    doubled: bool = False
    halved: bool = False
    times: int = 1

    answering: int | None = None
    """The place on the stack of the frame that this interrupts."""
    cause: str = ""
    """The power that was in use there."""

    def other_than(self, creature: str) -> str:
        return self.target if creature == self.actor else self.actor
