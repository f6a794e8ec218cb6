"""A message in the making."""

import json
from collections.abc import AsyncGenerator, Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from discord import Interaction
from msgspec import Struct

from innkeep_rules.grid import MapView, Square
from innkeep_rules.kernel import Intent, Model

from .fitting import fitted

MOST_ROWS = 5
BUTTONS_IN_A_ROW = 5
MOST_PINGED = 70
"""Their mentions must fit in the 2,000 characters of a message."""

BUTTON, MENU = 2, 3
AMBER, SLATE = 0xD9A441, 0x6B7A8F
Component = dict[str, Any]


class Picture(Model):
    """A map to be drawn in a message's last embed, as the message is sent."""

    view: MapView
    centre: Square | None = None
    whole: bool = False
    described: bool = False
    """Whether the message's own text already says what it shows."""


class Upload(NamedTuple):
    data: bytes
    alt_text: str = ""


class Message(NamedTuple):
    """A message in Discord's own form, which is also how the outbox stores it."""

    body: dict[str, Any]
    files: Mapping[str, str | Upload]
    """Only those that are text can be packed."""
    picture: Picture | None = None

    def but(self, **fields: object) -> "Message":
        return Message(self.body | fields, self.files, self.picture)

    def packed(self) -> str:
        return json.dumps([self.body, self.files, self.picture and self.picture.model_dump_json()])

    @classmethod
    def unpacked(cls, text: str) -> "Message":
        body, files, picture = json.loads(text)
        return cls(body, files, picture and Picture.model_validate_json(picture))


def plain(content: str, pings: Iterable[int] = ()) -> Message:
    return Message(_saying(content, pings), {})


def _saying(content: str, pings: Iterable[int]) -> dict[str, Any]:
    """Nobody is pinged but those named here, whatever the text holds."""
    return {"content": content, "allowed_mentions": {"parse": [], "users": [*map(str, pings)]}}


def mentions(members: Sequence[int], between: str = " ") -> str:
    more = len(members) - MOST_PINGED
    named = between.join(f"<@{member}>" for member in members[:MOST_PINGED])
    return f"{named} and {more} more" if more > 0 else named


class Panel(NamedTuple):
    """An embed. It has no fields, so that it reads as one column on a phone."""

    title: str
    lines: list[str]
    color: int = AMBER


class Following(NamedTuple):
    """What keeps a private card up to date."""

    creature: str
    scene: str
    """Where that creature is. Its events are told on the card."""
    again: Intent
    """A read that draws the card as things then stand."""
    ongoing: bool = False
    """Whether its lines are rounds, each of which stays until the next and no longer."""


class Card(Struct):
    lines: list[str] = []
    """What happened, shown first."""
    panels: list[Panel] = []
    rows: list[list[Component]] = []
    content: str = ""
    """Text outside the embeds, which is the only kind that can ping. It holds no user's words."""
    pings: list[int] = []
    files: dict[str, str | Upload] = {}
    picture: Picture | None = None
    afterwards: Callable[[], None] | None = None
    """Slow work that completes the reply to a read. It runs in a thread, with no lock held."""
    sequel: "AsyncGenerator[Card, None] | None" = None
    """Cards that take this one's place, one after another, as long work goes on."""
    following: Following | None = None
    form: Message | None = None
    """A form that is opened in place of any message."""
    on_site: Callable[[Interaction], None] | None = None
    """Completes a reply with what only Discord knows of where it was asked for."""
    edits: dict[int, Message] = {}
    """Changes to the messages of earlier journal entries."""
    aside: bool = False
    """A reply that goes to the caller alone, although the command would have been public."""
    echoed: bool = False
    """A private card of something that the table must see: the channel is posted its own view."""
    logged: list[str] = []
    """Lines for the log channel alone. They are no part of this card's message."""

    def say(self, line: str) -> None:
        self.lines.append(line)

    def ping(self, members: Sequence[int], words: str) -> None:
        """A message can ping for several things."""
        if members:
            self.content = f"{self.content}\n{mentions(members)}, {words}".lstrip()
            self.pings = list(dict.fromkeys([*self.pings, *members[:MOST_PINGED]]))

    def show(self, title: str, lines: list[str]) -> None:
        self.panels.append(Panel(title, lines))

    def note(self, *lines: str) -> None:
        """Add to the last panel."""
        self.panels[-1].lines.extend(lines)

    def offer(self, *components: Component | None) -> None:
        """Buttons on as few rows as they need, or one menu."""
        row = list(filter(None, components))
        while len(row) > BUTTONS_IN_A_ROW:
            self.rows.append(row[:BUTTONS_IN_A_ROW])
            del row[:BUTTONS_IN_A_ROW]
        if row:
            self.rows.append(row)

    def offer_alongside(self, *buttons: Component | None) -> None:
        """Buttons that continue the last row, if it is one of buttons."""
        continues = self.rows and self.rows[-1][0]["type"] == BUTTON
        self.offer(*(self.rows.pop() if continues else ()), *buttons)

    def withdraw(self, unwanted: Callable[[str], bool]) -> None:
        """Take away controls, by their verbs."""
        rows = (
            [each for each in row if not unwanted(each["custom_id"].partition(":")[0])]
            for row in self.rows
        )
        self.rows = list(filter(None, rows))

    def is_empty(self) -> bool:
        return not (self.lines or self.panels or self.content or self.picture)

    def message(self) -> Message:
        story = [("", self.lines, SLATE)] if self.lines else []
        embeds, cut = fitted([*story, *self.panels])
        body = _saying(self.content, self.pings)
        body["embeds"] = embeds or ([{"description": "", "color": SLATE}] if self.picture else [])
        body["components"] = [{"type": 1, "components": row} for row in self.rows[:MOST_ROWS]]
        files = {**self.files, "in-full.txt": self._text()} if cut else self.files
        return Message(body, files, self.picture)

    def _text(self) -> str:
        panels = (line for panel in self.panels for line in ("", panel.title, *panel.lines))
        return "\n".join([*self.lines, *panels])
