"""The tables that the kernel dispatches from."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from innkeep_rules.rulesets import DEFAULT, AnyRuleset

from .frames import Frame
from .messages import Event, Intent, Refused
from .state import Record
from .system import Handler, Needs, Socket, System, with_needs

if TYPE_CHECKING:
    from .turn import Turn

T = TypeVar("T")
K = TypeVar("K")
F = TypeVar("F")

UNSEEN = Socket[str, Callable[["Turn", Iterable[str]], set[str]]]()
"""Which of these players must not learn of. Where nothing is hidden, it does not look at them."""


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
        self.staying = tuple(name for name, kind in self.records.items() if kind.server_wide)
        """The records that stay when a game is set aside."""
        self.events = _defined_in(packages, Event)
        self.frames = _defined_in(packages, Frame)
        self.handlers = _handlers(installed, leading)
        self.timers = {kind: timer for s in installed for kind, timer in s.timers.items()}
        self.guards = [with_needs(hook) for s in systems for hook in s.guards]
        self.closers = [with_needs(hook) for s in systems for hook in s.closers]
        self.domains = {domain.name: domain for s in leading for domain in s.domains}
        self.tables = [
            d.name for s in installed if s in systems or s.serves(DEFAULT) for d in s.domains
        ]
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
        self.listeners: dict[type, list[tuple[Handler[Any], Needs]]] = defaultdict(list)
        self._plugged: dict[Socket[Any, Any], dict[Any, Any]] = defaultdict(dict)
        for system in systems:
            for event, listener in system.listeners:
                self.listeners[event].append(with_needs(listener))
            for socket, key, function in system.plugged:
                self._plugged[socket][key] = function
        self.veils = [with_needs(veil) for veil in self[UNSEEN].values()]

    def under(self, ruleset: AnyRuleset) -> "Registry":
        """Rulesets that have the same systems share a registry."""
        in_play = _in_play(self.installed, ruleset)
        if in_play not in self._others:
            self._others[in_play] = Registry(*self.installed, ruleset=ruleset)
        return self._others[in_play]

    def module_of(self, code: object) -> str:
        """Code belongs to the module, or the system, that its package or file is named after."""
        path = code.__module__.split(".")
        return next((self.modules[name] for name in path if name in self.modules), "")

    def __getitem__(self, socket: Socket[K, F]) -> Mapping[K, F]:
        return self._plugged[socket]


def no_part_of(ruleset: AnyRuleset) -> Refused:
    return Refused(f"That is no part of this server's rules, {ruleset.title}. /help lists what is.")


def _in_play(installed: Iterable[System], ruleset: AnyRuleset) -> tuple[System, ...]:
    return tuple(s for s in installed if s.serves(ruleset))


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
