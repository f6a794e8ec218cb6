"""Storing alerts. Each scene has a box of its own, so that one table's undo is not another's."""

from collections.abc import Iterable

from innkeep_rules.kernel import ForGms, Record, System, Turn, Value
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.systems.powers import OPS, RanTooDeep
from innkeep_rules.systems.stats import Context
from innkeep_rules.vocabulary import ops
from innkeep_rules.vocabulary.triggers import MOST_DEPTH

system = System(__package__)

INBOX = "inbox"
TO_THE_GMS = "whispers"
"""The box of what players whisper. Each member has one too, under their key, and so has a scene."""
ON_A_PAGE = 5


class Note(Value):
    text: str
    source: str = ""
    """The trigger or power that sent it."""
    about: str = ""
    """The creature that set that off."""
    sender: int | None = None
    """The member who whispered it."""
    at: int
    """On the wall clock."""
    entry: int
    """Its place in the journal, which undo never gives back."""


class Boxes(Record):
    """The scenes that have a box."""

    server_wide = True

    scenes: tuple[str, ...] = ()

    def links(self) -> Iterable[str]:
        return map(box_key, self.scenes)


class Box(Record):
    server_wide = True

    count: int = 0
    latest: int = 0
    """The entry of its newest note."""


class Page(Record):
    """A few notes, so that a new one rewrites little and no old one need be dropped."""

    server_wide = True

    notes: tuple[Note, ...] = ()


class Alerted(ForGms):
    scene: str
    note: Note


def box_key(box: str) -> str:
    return f"{INBOX}/{box}"


def page_key(box: str, page: int) -> str:
    return f"{INBOX}/{box}/{page}"


def open_box(turn: Turn) -> None:
    """Done ahead of the first alert, it keeps the shared list of boxes out of that one's undo."""
    scenes = turn.get(Boxes, INBOX).scenes
    if turn.scene not in scenes:
        turn.put(INBOX, Boxes(scenes=(*scenes, turn.scene)))


def alert(turn: Turn, text: str, source: str = "", about: str = "") -> None:
    open_box(turn)
    note = Note(text=text, source=source, about=about, at=turn.wall, entry=turn.sequence)
    file(turn, turn.scene, note)
    turn.emit(Alerted(scene=turn.scene, note=note))


def file(turn: Turn, box: str, note: Note) -> None:
    count = turn.get(Box, box_key(box)).count
    page = page_key(box, count // ON_A_PAGE)
    turn.put(page, Page(notes=(*turn.get(Page, page).notes, note)))
    turn.put(box_key(box), Box(count=count + 1, latest=note.entry))


@system.plugs(OPS, ops.Alert)
def alert_op(turn: Turn, op: ops.Alert, context: Context) -> None:
    alert(turn, op.alert, context.name, turn.get(Creature, context.target).name)


@system.hears
def report_a_runaway(turn: Turn, event: RanTooDeep) -> None:
    names = ", ".join(event.names)
    alert(turn, f"Triggers set each other off {MOST_DEPTH} deep, and were stopped there: {names}.")
