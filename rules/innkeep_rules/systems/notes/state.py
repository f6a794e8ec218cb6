"""Where notes are kept.

GM-only notes are numbered and counted apart, so that no gap and no limit tells a player of one.
"""

from collections.abc import Iterable

from innkeep_rules.kernel import Record, Refused, System, Turn, Viewer
from innkeep_rules.systems.creatures import Creature

system = System(__package__, module="Notes")

LONGEST_TITLE = 80
"""Limit on notes: the length of a note's title."""
LONGEST_TEXT = 2000
"""Limit on notes: the length of a note's text."""
MOST_NOTES = 5000
"""Limit on notes: notes on a server. It can have as many again that are GM-only."""
MOST_PINNED = 50
"""Limit on notes: open notes on one character. It can have as many again that are GM-only."""


class Note(Record):
    """The store's index reads these fields by name."""

    server_wide = True

    label: str = ""
    """`12`, or `G3` for a GM-only note."""
    secret: bool = False
    title: str = ""
    text: str = ""
    about: Creature = Creature.blank
    condition: str = ""
    bout: int = 0
    """Which time of having that condition it is about."""
    closed: bool = False
    author: int = 0
    at: int = 0
    """When it was first written, on the wall clock."""
    edits: int = 0

    def open_to(self, viewer: Viewer) -> bool:
        return viewer.gm or not self.secret

    def is_kept_by(self, viewer: Viewer) -> bool:
        return viewer.gm or viewer.user == self.author


class Notebook(Record):
    server_wide = True

    last: int = 0
    count: int = 0


class Pinned(Record):
    """The keys of the open notes about one character."""

    confidential = True
    server_wide = True

    notes: tuple[str, ...] = ()

    def links(self) -> Iterable[str]:
        return self.notes


def note_key(label: str) -> str:
    return f"note/{label}"


def pins_key(creature: str, *, secret: bool) -> str:
    return f"{_book_key(secret=secret)}/{creature}"


def note_called(turn: Turn, label: str) -> Note:
    note = turn.get(Note, note_key(label))
    if not (note.label and note.open_to(turn.caller)):
        raise Refused(f"There is no note #{label}. /journal list shows those that there are.")
    return note


def check_room(turn: Turn, note: Note, earlier: Note) -> None:
    if not note.label and turn.get(Notebook, _book_key(secret=note.secret)).count >= MOST_NOTES:
        raise Refused(f"The journal holds {MOST_NOTES:,} notes. Make room with /journal delete.")
    if (pins := _pins_of(note)) and len(_pinned_but(turn, pins, earlier)) >= MOST_PINNED:
        raise Refused(
            f"{note.about.name} has {MOST_PINNED} open notes. Close one with /journal close."
        )


def file(turn: Turn, note: Note, earlier: Note) -> Note:
    """Put a note in its book, in place of its earlier self. One without a label gets the next."""
    if earlier.label:
        unfile(turn, earlier)
    key = _book_key(secret=note.secret)
    book = turn.get(Notebook, key)
    if not note.label:
        book = book.but(last=book.last + 1)
        note = note.but(label=f"{'G' * note.secret}{book.last}")
    turn.put(key, book.but(count=book.count + 1))
    turn.put(note_key(note.label), note)
    if pins := _pins_of(note):
        turn.put(pins, Pinned(notes=(*turn.get(Pinned, pins).notes, note_key(note.label))))
    return note


def unfile(turn: Turn, note: Note) -> None:
    key = _book_key(secret=note.secret)
    book = turn.get(Notebook, key)
    turn.put(key, book.but(count=book.count - 1))
    turn.put(note_key(note.label), Note.blank)
    if pins := _pins_of(note):
        turn.put(pins, Pinned(notes=tuple(_pinned_but(turn, pins, note))))


def _pins_of(note: Note) -> str:
    return pins_key(note.about.id, secret=note.secret) if note.about.id and not note.closed else ""


def _pinned_but(turn: Turn, pins: str, note: Note) -> list[str]:
    return [key for key in turn.get(Pinned, pins).notes if key != note_key(note.label)]


def _book_key(*, secret: bool) -> str:
    return "notes/gm" if secret else "notes/table"
