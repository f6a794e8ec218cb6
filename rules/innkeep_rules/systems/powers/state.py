from collections.abc import Callable, Iterator
from typing import Any, Literal

from pydantic import JsonValue

from innkeep_rules.dice import Roll
from innkeep_rules.kernel import (
    Catalogue,
    Domain,
    Event,
    Record,
    Signal,
    Socket,
    System,
    Turn,
    per_catalogue,
)
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.systems.stats import INNATE, Context, Trait
from innkeep_rules.vocabulary import Effect, Order, Power, StatBlock, faults_in

system = System(__package__)

ACTIONS = system.reads(Domain("actions", Power, faults_in))
"""What every creature can do."""

OPS = Socket[type, Callable[[Turn, Any, Context], None]]()
"""What carries out each kind of op."""

Objector = Callable[[Turn, Power, Context], str | None]
Concern = Callable[[Power], object]
"""An objector's key: whether it has anything to do with a power, as that is written."""

OBJECTIONS = Socket[Concern, Objector]()
"""Reasons why a power cannot be used on the context's target."""

INABILITIES = Socket[Concern, Objector]()
"""Reasons why it cannot be used on anyone, which are asked once for all its targets."""


WINDOWS = Socket[str, Callable[[Turn, Any], bool]]()
"""What settles a window's offers. Taking one begins a power, which opens windows in its turn."""


Fallback = Literal["attack", "dodge", "pass"]
"""What a character does with a turn that its player does not take."""


class Orders(Record):
    noun = "standing orders"

    by_power: dict[str, Order] = {}
    when_absent: Fallback = "dodge"


class Prompt(Record):
    """A scene's work in progress, put away until someone answers."""

    noun = "waiting reaction"

    cue: int = 0
    frames: tuple[tuple[str, JsonValue], ...] = ()
    able: tuple[str, ...] = ()
    """The creatures in those frames that could act when they were put away."""
    asked: tuple[str, ...] = ()
    deadline: int | None = None

    def due(self) -> int | None:
        return self.deadline


class PowerUsed(Event):
    actor: Creature
    name: str
    targets: tuple[Creature, ...] = ()
    activation: str = "action"
    slot: int | None = None
    """The level that a spell was cast at."""
    choice: str = ""
    readied: bool = False
    is_attack_roll: bool = False
    rider: bool = False
    """Whether it is a free addition to something else, as Sneak Attack is."""
    automation: str = "automated"
    note: str = ""


Failure = Literal["countered", "fizzled"]


class PowerFailed(Event):
    actor: Creature
    name: str
    why: Failure
    slot_kept: bool = False


class _Stage(Signal):
    power: Power
    context: Context


class PowerBegan(_Stage):
    """Its costs are paid, and it can still be countered."""


class PowerTookEffect(_Stage):
    """Its ops are about to run."""


class PowerFinished(_Stage):
    pass


class Narrated(Event):
    text: str


class TableRolled(Event):
    name: str
    roll: Roll


class OrderSet(Event):
    creature: Creature
    orders: tuple[tuple[str, Order], ...]
    when_absent: Fallback


class PromptOpened(Event):
    """It says who is waited for and on what, and nothing of what they could do."""

    always_told = True

    cue: int
    actor: Creature
    name: str
    waiting_for: tuple[int, ...]
    deadline: int
    """On the wall clock."""


@system.plugs(INNATE, "actions")
def common_actions(catalogue: Catalogue, _block: StatBlock) -> Iterator[Trait]:
    yield _actions(catalogue)


@per_catalogue
def _actions(catalogue: Catalogue) -> Trait:
    return Trait.of("actions", Effect(name="Actions", quiet=True, powers=catalogue[ACTIONS]))
