"""Adding, editing, closing and deleting notes. None of it is part of a table's undo."""

import re
from typing import Self

from pydantic import Field

from innkeep_rules.kernel import READ, Event, Intent, Model, Refused, Turn, Viewer

from .linking import linked
from .reading import NoteShown, view_of
from .state import LONGEST_TEXT, LONGEST_TITLE, Note, check_room, file, note_called, system, unfile

_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f]")


class Typed(Model):
    title: str = ""
    text: str = ""
    character: str = ""
    condition: str = ""
    secret: bool = False


class DraftNote(Intent):
    """Ask for a form: for the note with this label, or for a new one that starts like this."""

    policy = READ

    label: str = ""
    start: Typed = Typed()


class WriteNote(Intent):
    policy = READ

    label: str = ""
    edits: int = 0
    """How often it had been edited when its form was opened."""
    typed: Typed = Field(exclude=True, repr=False)
    """It is kept out of the log of actions, so that deleting a note deletes its words."""


class CloseNote(Intent):
    policy = READ

    label: str = ""
    closed: bool = True


class DeleteNote(Intent):
    policy = READ

    label: str = ""
    confirmed: bool = False


class _ForItsKeeper(Event):
    journalled = False

    note: Note

    def shown_to(self, viewer: Viewer) -> Self | None:
        return self if self.note.open_to(viewer) and self.note.is_kept_by(viewer) else None


class NoteDrafted(_ForItsKeeper):
    by_gm: bool


class NoteRefused(Event):
    """A form closes when it is sent, so this hands back what was typed."""

    journalled = False

    why: str
    typed: Typed


class NoteDeletionAsked(_ForItsKeeper):
    pass


class NoteDeleted(_ForItsKeeper):
    pass


@system.handles
def draft_note(turn: Turn, intent: DraftNote) -> None:
    note = _kept(turn, intent.label) if intent.label else _filled(turn, _new(turn), intent.start)
    turn.emit(NoteDrafted(note=note, by_gm=turn.caller.gm))


@system.handles
def write_note(turn: Turn, intent: WriteNote) -> None:
    try:
        earlier = _kept(turn, intent.label) if intent.label else _new(turn)
        note = _revised(turn, earlier, intent)
        check_room(turn, note, earlier)
    except Refused as refusal:
        turn.emit(NoteRefused(why=str(refusal), typed=intent.typed))
        return
    filed = file(turn, note, earlier)
    turn.emit(NoteShown(view=view_of(turn, filed), change="edited" if earlier.label else "added"))


@system.handles
def close_note(turn: Turn, intent: CloseNote) -> None:
    earlier = _kept(turn, intent.label)
    note = earlier.but(closed=intent.closed)
    check_room(turn, note, earlier)
    view = view_of(turn, file(turn, note, earlier))
    turn.emit(NoteShown(view=view, change="closed" if intent.closed else "reopened"))


@system.handles
def delete_note(turn: Turn, intent: DeleteNote) -> None:
    note = _kept(turn, intent.label)
    if intent.confirmed:
        unfile(turn, note)
    turn.emit((NoteDeleted if intent.confirmed else NoteDeletionAsked)(note=note))


def _new(turn: Turn) -> Note:
    return Note(author=turn.caller.user, at=turn.wall)


def _kept(turn: Turn, label: str) -> Note:
    note = view_of(turn, note_called(turn, label)).note
    if not note.is_kept_by(turn.caller):
        raise Refused("Only a note's author or a GM can change it. /journal add writes your own.")
    return note


def _filled(turn: Turn, note: Note, typed: Typed) -> Note:
    if typed.secret and not turn.caller.gm:
        raise Refused("Only a GM can keep a GM-only note. /whisper tells the GMs privately.")
    title, text = (_CONTROLS.sub("", each).strip() for each in (typed.title, typed.text))
    filled = note.but(title=" ".join(title.split()), text=text, secret=typed.secret)
    return linked(turn, filled, typed.character, typed.condition)


def _revised(turn: Turn, earlier: Note, intent: WriteNote) -> Note:
    if earlier.edits != intent.edits:
        raise Refused("That note was edited while you were writing. Open it again.")
    note = _filled(turn, earlier, intent.typed)
    if not 0 < len(note.title) <= LONGEST_TITLE or len(note.text) > LONGEST_TEXT:
        raise Refused(
            f"A note needs a title of up to {LONGEST_TITLE} characters,"
            f" and holds up to {LONGEST_TEXT:,} of text."
        )
    label = note.label if note.secret == earlier.secret else ""
    return note.but(label=label, edits=earlier.edits + 1)
