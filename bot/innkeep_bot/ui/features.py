"""How a feature declares its cogs, its cards and its buttons."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any, NamedTuple, TypeVar
from zlib import crc32

from discord import Guild
from discord.app_commands import CommandTree

from innkeep_rules.kernel import Event, Intent, Outcome, Viewer, screen, subject_of
from innkeep_rules.rulesets import AnyRuleset, is_dnd

from .card import BUTTON, MENU, Card, Component
from .forms import Answer, Field, Form
from .text import clip

MOST_OPTIONS = 25
MOST_IN_AN_ID = 100
MOST_IN_A_LABEL = 80
PRIMARY, PLAIN, GREEN, RED = 1, 2, 3, 4

E = TypeVar("E", bound=Event)
C = TypeVar("C", bound=type)
Drawer = Callable[[Card, E], None]
Finisher = Callable[[Card, Outcome, list[Event], "Gallery"], None]


class Press(NamedTuple):
    values: Sequence[str]
    """What was picked, for a menu."""
    display_name: str
    server: Guild | None
    tree: CommandTree[Any]


def option(label: str, value: str, description: str = "", *, default: bool = False) -> Component:
    shown: Component = {"label": clip(label, 100), "value": value}
    if description:
        shown["description"] = clip(description, 100)
    if default:
        shown["default"] = True
    return shown


@dataclass(frozen=True, slots=True)
class Control:
    """A kind of button or menu. Its id holds a verb and arguments, so it outlives any restart."""

    verb: str
    intent: Callable[..., Intent]
    private: Callable[[Intent], bool]
    in_place: bool
    once: bool
    """Whether a member's second press on the same message is refused. For those with no cue."""

    def button(self, label: str, *arguments: object, style: int = PLAIN) -> Component:
        return {
            "type": BUTTON,
            "style": style,
            "label": label if len(label) <= MOST_IN_A_LABEL else clip(label, MOST_IN_A_LABEL),
            "custom_id": self._id(arguments),
        }

    def menu(
        self, placeholder: str, options: Iterable[Component], *arguments: object, most: int = 1
    ) -> Component:
        shown = list(islice(options, MOST_OPTIONS))
        return {
            "type": MENU,
            "custom_id": self._id(arguments),
            "placeholder": clip(placeholder, 150),
            "options": shown,
            "max_values": min(most, len(shown)),
        }

    def picker(self, kind: int, placeholder: str, chosen: object, *arguments: object) -> Component:
        """A menu of the server's roles or channels, which Discord fills. It can be cleared."""
        return {
            "type": kind,
            "custom_id": self._id(arguments),
            "placeholder": placeholder,
            "min_values": 0,
            "default_values": [chosen] if chosen else [],
        }

    def _id(self, arguments: tuple[object, ...]) -> str:
        """Very long homebrew ids can overfill one. That control is dead, and its card lives."""
        made = self.verb + ":%s" * len(arguments) % arguments
        return made if len(made) <= MOST_IN_AN_ID else f"too-long:{crc32(made.encode())}"


class Usage:
    """How /help tells a command. Options that are only named keep their own descriptions."""

    def __init__(self, description: str, /, *as_they_are: str, **reworded: str) -> None:
        self.description = description
        self.options = dict.fromkeys(as_they_are, "")
        self.options |= {name.removesuffix("_"): words for name, words in reworded.items()}


class Feature:
    """Its commands are part of the rulesets that it `serves`."""

    def __init__(self, *, serves: Callable[[AnyRuleset], bool] = is_dnd) -> None:
        self.serves = serves
        self.usages: dict[str, Usage] = {}
        """Other features' commands that those rulesets have too, by their whole names."""
        self.cogs: list[Any] = []
        self.drawers: dict[type[Event], Drawer[Any]] = {}
        self.explainers: dict[type[Event], Drawer[Any]] = {}
        self.finishers: list[Finisher] = []
        self.controls: list[Control] = []
        self.forms: list[Form] = []

    def cog(self, cog: C) -> C:
        self.cogs.append(cog)
        return cog

    def draws(self, drawer: Drawer[E]) -> Drawer[E]:
        """Add to a card for the event that the second parameter is annotated with."""
        self.drawers[subject_of(drawer)] = drawer
        return drawer

    def explains(self, drawer: Drawer[E]) -> Drawer[E]:
        """The same, for the card behind `Why?`."""
        self.explainers[subject_of(drawer)] = drawer
        return drawer

    def finishes(self, finisher: Finisher) -> Finisher:
        """Add to every card, once its events are drawn."""
        self.finishers.append(finisher)
        return finisher

    def control(
        self,
        verb: str,
        *,
        private: bool | Callable[[Intent], bool] = False,
        in_place: bool = False,
        once: bool = False,
    ) -> Callable[[Callable[..., Intent]], Control]:
        """Decorates a function from a Press and the control's arguments, as text, to an intent."""

        def register(intent: Callable[..., Intent]) -> Control:
            is_private = private if callable(private) else lambda _: bool(private)
            self.controls.append(control := Control(verb, intent, is_private, in_place, once))
            return control

        return register

    def form(
        self, verb: str, title: str, *fields: Field, private: bool = False
    ) -> Callable[[Answer], Form]:
        """Decorates a coroutine from a Submission and the form's arguments to an intent or card."""

        def register(answer: Answer) -> Form:
            self.forms.append(form := Form(verb, title, fields, answer, private))
            return form

        return register


class Gallery:
    """All features' drawers and controls."""

    def __init__(self, features: Sequence[Feature]) -> None:
        self.features = features
        self.drawers = {kind: draw for f in features for kind, draw in f.drawers.items()}
        self.explainers = {kind: draw for f in features for kind, draw in f.explainers.items()}
        self.controls = {control.verb: control for f in features for control in f.controls}
        self.forms = {form.verb: form for f in features for form in f.forms}
        self._finishers = [finisher for f in features for finisher in f.finishers]

    def draw(self, outcome: Outcome, viewer: Viewer) -> Card:
        card, drawers = Card(), self.drawers
        events = screen([e for chapter in outcome.chapters for e in chapter.events], viewer)
        for event in events:
            if drawer := drawers.get(type(event)):
                drawer(card, event)
        for finish in self._finishers:
            finish(card, outcome, events, self)
        return card


def optional(argument: str) -> int | None:
    """A control's argument that was a number or None."""
    return int(argument) if argument.isdecimal() else None
