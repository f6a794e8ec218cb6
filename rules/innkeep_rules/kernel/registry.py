"""How a system declares itself, and the tables that the kernel dispatches from."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from pydantic import TypeAdapter

from innkeep_rules.rulesets import DEFAULT, AnyRuleset

from .catalogue import Catalogue, Domain
from .frames import Frame
from .messages import Event, Intent, Refused, Signal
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
        self.excluded: list[System] = []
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

    def excludes(self, *systems: "System") -> None:
        """They are out of play wherever this one is in it."""
        self.excluded += systems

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


class Registry:
    """The systems in play under a ruleset, lowest first. Hooks run in this order.

    It knows the records, events and timers of all that are `installed`, so any save can be read.
    """

    def __init__(self, *installed: System, ruleset: AnyRuleset = DEFAULT) -> None:
        self.installed = installed
        systems = _in_play(installed, ruleset)
        self._others = {systems: self}
        displaced = {each for s in systems for each in s.displaced}
        leading = [s for s in systems if s not in displaced]
        packages = tuple(f"{name}." for name in (__package__, *(s.package for s in installed)))
        self.records = _defined_in(packages, Record)
        self.events = _defined_in(packages, Event)
        self._frames = _defined_in(packages, Frame)
        self._formats: dict[str, TypeAdapter[Frame]] = {}
        self.handlers = _handlers(installed, leading)
        self.timers = {kind: timer for s in installed for kind, timer in s.timers.items()}
        self.guards = [hook for s in systems for hook in s.guards]
        self.closers = [hook for s in systems for hook in s.closers]
        self.domains = {domain.name: domain for s in leading for domain in s.domains}
        self.tables = [d.name for s in installed if s.serves(ruleset) for d in s.domains]
        """Those that a catalogue has. The ones that are not read are empty."""
        self.switches = sorted({s.module for s in leading if s.module})
        """The titles of the modules that there are to switch off."""
        self.modules = {
            name.casefold(): s.module
            for s in installed
            if s.module
            for name in (s.package.rpartition(".")[2], s.module)
        }
        """Titles, by the name of each package that belongs to one."""
        self.listeners: dict[type, list[Handler[Any]]] = defaultdict(list)
        self._plugged: dict[Socket[Any, Any], dict[Any, Any]] = defaultdict(dict)
        for system in systems:
            for event, listener in system.listeners:
                self.listeners[event].append(listener)
            for socket, key, function in system.plugged:
                self._plugged[socket][key] = function

    def under(self, ruleset: AnyRuleset) -> "Registry":
        """Rulesets that have the same systems share a registry."""
        in_play = _in_play(self.installed, ruleset)
        if in_play not in self._others:
            self._others[in_play] = Registry(*self.installed, ruleset=ruleset)
        return self._others[in_play]

    def frame_format(self, name: str) -> TypeAdapter[Frame]:
        if name not in self._formats:
            self._formats[name] = TypeAdapter(self._frames[name])
        return self._formats[name]

    def module_of(self, code: object) -> str:
        """Code belongs to the module, or the system, that its package or file is named after."""
        path = code.__module__.split(".")
        return next((self.modules[name] for name in path if name in self.modules), "")

    def __getitem__(self, socket: Socket[K, F]) -> Mapping[K, F]:
        return self._plugged[socket]


def no_part_of(ruleset: AnyRuleset) -> Refused:
    return Refused(f"That is no part of this server's rules, {ruleset.title}. /help lists what is.")


def _in_play(installed: Iterable[System], ruleset: AnyRuleset) -> tuple[System, ...]:
    serving = [s for s in installed if s.serves(ruleset)]
    excluded = {each for s in serving for each in s.excluded}
    return tuple(s for s in serving if s not in excluded)


def _handlers(
    installed: Iterable[System], leading: Iterable[System]
) -> dict[type[Intent], Handler[Any]]:
    def refuse(turn: "Turn", _intent: Intent) -> None:
        raise no_part_of(turn.catalogue.ruleset)

    first = {kind: run for s in reversed(list(installed)) for kind, run in s.handlers.items()}
    handlers: dict[type[Intent], Handler[Any]] = dict.fromkeys(first, refuse)
    for system in leading:
        handlers |= {kind: first[kind] for kind in system.borrowed} | system.handlers
    return handlers


def subject_of(function: Callable[..., object]) -> Any:
    """The type that a function's second parameter is annotated with."""
    return list(function.__annotations__.values())[1]


def _descendants(base: type[T]) -> Iterator[type[T]]:
    for child in base.__subclasses__():
        yield child
        yield from _descendants(child)


def _defined_in(packages: tuple[str, ...], base: type[T]) -> dict[str, type[T]]:
    """Classes by name, which is how they are told apart in a save."""
    found: dict[str, type[T]] = {}
    for kind in _descendants(base):
        if not f"{kind.__module__}.".startswith(packages):
            continue
        if found.setdefault(kind.__name__, kind) is not kind:
            raise TypeError(f"Two systems define a {base.__name__} named {kind.__name__}")
    return found
