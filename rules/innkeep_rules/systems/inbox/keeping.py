"""Storing alerts. Each scene has a box of its own, so that one table's undo is not another's."""

from collections.abc import Iterable
from typing import Self

from innkeep_rules.kernel import Event, Model, Record, System, Turn, Viewer
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.systems.powers import OPS, RanTooDeep
from innkeep_rules.systems.stats import Context
from innkeep_rules.vocabulary import ops
from innkeep_rules.vocabulary.triggers import MOST_DEPTH

system = System(__package__)

INBOX = "inbox"
ON_A_PAGE = 5


class Note(Model):
    text: str
    source: str = ""
    """The trigger or power that sent it."""
    about: str = ""
    """The creature that set that off."""
    at: int
    """On the wall clock."""
    entry: int
    """Its place in the journal, which undo never gives back."""


class Boxes(Record):
    scenes: tuple[str, ...] = ()

    def links(self) -> Iterable[str]:
        return map(box_key, self.scenes)


class Box(Record):
    count: int = 0
    latest: int = 0
    """The entry of its newest note."""


class Page(Record):
    """A few notes, so that a new one rewrites little and no old one need be dropped."""

    notes: tuple[Note, ...] = ()


class Alerted(Event):
    scene: str
    note: Note

    def shown_to(self, viewer: Viewer) -> Self | None:
        return self if viewer.gm else None


def box_key(scene: str) -> str:
    return f"{INBOX}/{scene}"


def page_key(scene: str, page: int) -> str:
    return f"{INBOX}/{scene}/{page}"


def open_box(turn: Turn) -> None:
    """Done ahead of the first alert, it keeps the shared list of boxes out of that one's undo."""
    scenes = turn.get(Boxes, INBOX).scenes
    if turn.scene not in scenes:
        turn.put(INBOX, Boxes(scenes=(*scenes, turn.scene)))


def alert(turn: Turn, text: str, source: str = "", about: str = "") -> None:
    open_box(turn)
    note = Note(text=text, source=source, about=about, at=turn.wall, entry=turn.sequence)
    count = turn.get(Box, box_key(turn.scene)).count
    page = page_key(turn.scene, count // ON_A_PAGE)
    turn.put(page, Page(notes=(*turn.get(Page, page).notes, note)))
    turn.put(box_key(turn.scene), Box(count=count + 1, latest=note.entry))
    turn.emit(Alerted(scene=turn.scene, note=note))


@system.plugs(OPS, ops.Alert)
def alert_op(turn: Turn, op: ops.Alert, context: Context) -> None:
    alert(turn, op.alert, context.name, turn.get(Creature, context.target).name)


@system.hears
def report_a_runaway(turn: Turn, event: RanTooDeep) -> None:
    names = ", ".join(event.names)
    alert(turn, f"Triggers set each other off {MOST_DEPTH} deep, and were stopped there: {names}.")
