"""Showing notes: one, a page that the store found, or those about a character."""

from collections.abc import Iterable
from typing import Literal, NamedTuple, Self

from innkeep_rules.kernel import READ, SERVER, Event, Intent, Model, Refused, Turn, Value, Viewer
from innkeep_rules.systems import settings
from innkeep_rules.systems.characters import SheetShown
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.systems.library import Library

from .bouts import is_over
from .state import Note, Pinned, note_called, note_key, pins_key, system

Which = Literal["open", "closed", "all"]


class Query(Model):
    words: str = ""
    creature: str = ""
    which: Which = "all"
    titles_only: bool = False


class Hit(NamedTuple):
    label: str
    excerpt: tuple[str, ...] = ()
    """Runs of its text. Every second one is a word that was sought."""


class Findings(Value):
    """One page of what the store found."""

    query: Query
    hits: tuple[Hit, ...]
    page: int
    pages: int
    total: int


class NoteView(Value):
    note: Note
    """With its character's name as it now is."""
    lapsed: Literal["", "ended", "deleted", "absent"] = ""
    """Whether its condition has ended, or its character has been deleted."""
    excerpt: tuple[str, ...] = ()


class ReadNote(Intent):
    policy = READ

    label: str = ""
    aloud: bool = False


class ListNotes(Intent):
    policy = READ

    found: Findings


class NoteShown(Event):
    journalled = False

    view: NoteView
    change: Literal["", "added", "edited", "closed", "reopened"] = ""
    may_change: bool = False

    def shown_to(self, viewer: Viewer) -> Self | None:
        note = self.view.note
        return self.but(may_change=note.is_kept_by(viewer)) if note.open_to(viewer) else None


class SeveralNotes(Event):
    journalled = False

    notes: tuple[NoteView, ...]

    def shown_to(self, viewer: Viewer) -> Self:
        return self.but(notes=tuple(each for each in self.notes if each.note.open_to(viewer)))


class NotesListed(SeveralNotes):
    found: Findings


class NotesPinned(SeveralNotes):
    pass


@system.handles
def read_note(turn: Turn, intent: ReadNote) -> None:
    note = note_called(turn, intent.label)
    if intent.aloud and note.secret:
        raise Refused("That note is for GMs only. /journal edit can open it to everyone.")
    turn.emit(NoteShown(view=view_of(turn, note)))


@system.handles
def list_notes(turn: Turn, intent: ListNotes) -> None:
    turn.emit(NotesListed(notes=tuple(views_of(turn, intent.found.hits)), found=intent.found))


@system.hears
def show_with_the_sheet(turn: Turn, event: SheetShown) -> None:
    show_pinned(turn, event.sheet.creature.id)


def show_pinned(turn: Turn, creature: str) -> None:
    if not settings.is_on(turn, system):
        return
    books = (pins_key(creature, secret=secret) for secret in (False, True))
    pinned = [turn.get(Note, key) for pins in books for key in turn.get(Pinned, pins).notes]
    if pinned:
        pinned.sort(key=lambda note: note.at)
        turn.emit(NotesPinned(notes=tuple(view_of(turn, note) for note in reversed(pinned))))


def views_of(turn: Turn, hits: Iterable[Hit]) -> list[NoteView]:
    """Without any that has been deleted since the store found it."""
    notes = ((turn.get(Note, note_key(hit.label)), hit.excerpt) for hit in hits)
    return [view_of(turn, note).but(excerpt=excerpt) for note, excerpt in notes if note.label]


def view_of(turn: Turn, note: Note) -> NoteView:
    if not note.about.id:
        return NoteView(note=note)
    character = turn.get(Creature, note.about.id)
    if not character.id:
        maybe_set_aside = turn.get(Library, SERVER).aside
        return NoteView(note=note, lapsed="absent" if maybe_set_aside else "deleted")
    ended = note.condition and is_over(turn, note)
    return NoteView(note=note.but(about=character), lapsed="ended" if ended else "")
