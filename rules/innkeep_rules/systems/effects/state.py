from collections.abc import Iterator
from typing import Literal

from innkeep_rules.kernel import (
    Catalogue,
    Domain,
    Event,
    Record,
    Signal,
    System,
    Turn,
    Value,
)
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.systems.stats import ACQUIRED, Origin, Rank, Trait
from innkeep_rules.vocabulary import Effect, Span, StatBlock, faults_in

system = System(__package__)

EFFECTS = system.reads(Domain("effects", Effect, faults_in))


class Instance(Value):
    """An effect on one creature. Times are on the bearer's clocks."""

    key: str
    origin: Origin
    custom: Effect | None = None
    """The effect itself, where `key` is not its id in the catalogue."""
    included: bool = False
    """Whether it is part of its parent, as Incapacitated is of Paralyzed."""
    form: StatBlock | None = None
    worldly: bool = False
    """Whether something in a room of the world caused it."""

    began: int = 0
    ends: int | None = None
    real: bool = False
    """Whether `began`, `ends` and `tick` are on the world clock."""
    visiting: bool = False
    """Whether that is only until its bearer is back at a table."""
    tick: int | None = None
    until: Literal["start", "end", "short", "long"] | None = None
    anchor: str = ""
    """The creature on whose turn it ends."""
    skips_a_turn: bool = False

    @property
    def id(self) -> str:
        return self.origin.instance

    def effect(self, catalogue: Catalogue) -> Effect:
        """One whose content has been removed stays by name, and does nothing."""
        return self.custom or catalogue[EFFECTS].get(self.key) or Effect(name=self.origin.name)


class Effects(Record):
    noun = "effects"
    confidential = True  # The sheet shows them, without the triggers that a GM wrote into them.

    instances: tuple[Instance, ...] = ()
    wakes: int | None = None

    def due(self) -> int | None:
        return self.wakes


class Ties(Record):
    """Others that have borne an effect which hangs on this creature, so no search is needed."""

    noun = "effects on others"
    restless = True

    bearers: tuple[str, ...] = ()


class EffectApplied(Event):
    creature: Creature
    name: str
    including: tuple[str, ...] = ()
    level: int | None = None
    span: Span = Span()
    anchor: Creature | None = None
    """The creature whose turn `span` speaks of."""


class EffectResisted(Event):
    creature: Creature
    name: str


class EffectEnded(Event):
    creature: Creature
    name: str
    why: Literal["expired", "removed", "broken", "parent"]
    level: int = 0
    """What is left of an effect with levels."""


class InstanceEnded(Signal):
    bearer: str
    instance: Instance


class CursesLifted(Signal):
    """The curses among its effects have ended, and up to `limit` others may."""

    creature: str
    limit: int | None


@system.plugs(ACQUIRED, Effects)
def borne_traits(turn: Turn, creature: str, _block: StatBlock) -> Iterator[Trait]:
    """p106: of two effects with one name, the more potent works, and of equals the later."""
    strongest: dict[tuple[str, str], Trait] = {}
    for instance in turn.get(Effects, creature).instances:
        effect, origin = instance.effect(turn.catalogue), instance.origin
        rank = Rank.SPELL if origin.spell else Rank.OTHER
        rank = Rank.CONDITION if effect.kind == "condition" else rank
        name = (instance.key, origin.source if effect.per_source else "")
        rival = strongest.get(name)
        if not rival or _potency(rival.origin) <= _potency(origin):
            strongest[name] = Trait(instance.key, effect, origin, rank, instance.form)
    return iter(strongest.values())


def _potency(origin: Origin) -> tuple[int, int]:
    return origin.values.get("slot", 0), origin.values.get("amount", 0)
