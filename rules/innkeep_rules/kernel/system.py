"""How a system declares itself."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from innkeep_rules.rulesets import AnyRuleset

from .catalogue import Catalogue, Domain
from .messages import Event, Intent, Signal
from .model import Model
from .state import Record

if TYPE_CHECKING:
    from .turn import Turn

T = TypeVar("T")
K = TypeVar("K")
F = TypeVar("F")
M = TypeVar("M", bound=Model)
AnIntent = TypeVar("AnIntent", bound=Intent)
AnEvent = TypeVar("AnEvent", bound=Event | Signal)
Told = TypeVar("Told", bound=Event)
Hook = Callable[["Turn"], None]
Handler = Callable[["Turn", T], None]
Needs = frozenset[type[Record]]


class Socket(Generic[K, F]):
    """A place where a lower system lets higher ones supply functions of type F, keyed by K."""


SURVEYS = Socket[str, Callable[[Catalogue], None]]()
"""Each fills in caches of a new catalogue that would be too slow to fill in during play."""


class Timer(NamedTuple):
    ring: Handler[str]
    is_action: bool


class System:
    """One feature of the rules. It owns the records, events and frames defined in its package.

    `module` is a title under which GMs can switch it off. Several systems may share one.
    It is in play under the rulesets that it `serves`, and costs the others nothing.
    """

    def __init__(
        self,
        package: str,
        *,
        module: str = "",
        serves: Callable[[AnyRuleset], bool] = lambda _ruleset: True,
    ) -> None:
        self.package = package
        self.module = module
        self.serves = serves
        self.displaced: list[System] = []
        self.borrowed: list[type[Intent]] = []
        self.handlers: dict[type[Intent], Handler[Any]] = {}
        self.listeners: list[tuple[type, Handler[Any]]] = []
        self.timers: dict[type[Record], Timer] = {}
        self.guards: list[Hook] = []
        self.closers: list[Hook] = []
        self.plugged: list[tuple[Socket[Any, Any], Any, Any]] = []
        self.domains: list[Domain[Any]] = []

    def handles(self, handler: Handler[AnIntent]) -> Handler[AnIntent]:
        """Handle the intent that the second parameter is annotated with."""
        self.handlers[subject_of(handler)] = handler
        return handler

    def hears(self, listener: Handler[AnEvent]) -> Handler[AnEvent]:
        """Run on each event or signal of the kind that the second parameter is annotated with."""
        self.listeners.append((subject_of(listener), listener))
        return listener

    def retells(self, tell: Callable[["Turn", Told], Event]) -> Callable[["Turn", Told], Event]:
        """Show and store another event in place of a lower system's, which is still heard."""

        def replace(turn: "Turn", event: Told) -> None:
            events = turn.chapters[-1].events
            place = next(at for at in reversed(range(len(events))) if events[at] is event)
            events[place] = tell(turn, event)

        self.listeners.append((subject_of(tell), replace))
        return tell

    def displaces(self, *systems: "System") -> None:
        """Their intents are refused and their content is not read. Their hooks still run."""
        self.displaced += systems

    def borrows(self, *intents: type[Intent]) -> None:
        """Keep these of a displaced system's intents as they are."""
        self.borrowed += intents

    def before(self, hook: Hook) -> Hook:
        """Run ahead of every handler, to refuse what should not start."""
        self.guards.append(hook)
        return hook

    def after(self, hook: Hook) -> Hook:
        """Run once an action has changed something and its frames are done or put away."""
        self.closers.append(hook)
        return hook

    def when_due(
        self, kind: type[Record], *, is_action: bool = False
    ) -> Callable[[Handler[str]], Handler[str]]:
        """Run with a record's key at its due time. An action gets a journal entry of its own."""

        def register(ring: Handler[str]) -> Handler[str]:
            self.timers[kind] = Timer(ring, is_action)
            return ring

        return register

    def plugs(self, socket: Socket[K, F], key: K) -> Callable[[F], F]:
        def register(function: F) -> F:
            self.plugged.append((socket, key, function))
            return function

        return register

    def reads(self, domain: Domain[M]) -> Domain[M]:
        """Declare a content domain."""
        self.domains.append(domain)
        return domain


def subject_of(function: Callable[..., object]) -> Any:
    """The type that a function's second parameter is annotated with."""
    return list(function.__annotations__.values())[1]


def only_with(*kinds: type[Record]) -> Callable[[F], F]:
    """Spare a hook the call in a scene that has none of these records.

    It may still be called once they are gone, so it must not take them for granted.
    """

    def mark(hook: F) -> F:
        vars(hook)["needs"] = frozenset(kinds)
        return hook

    return mark


def with_needs(hook: F) -> tuple[F, Needs]:
    return hook, getattr(hook, "needs", frozenset())
