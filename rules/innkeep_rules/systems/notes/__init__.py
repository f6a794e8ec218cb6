"""A campaign's notes, and the story so far."""

from .linking import CharacterFound, FindCharacter
from .reading import (
    Findings,
    Hit,
    ListNotes,
    NoteShown,
    NotesListed,
    NotesPinned,
    NoteView,
    Query,
    ReadNote,
    Which,
)
from .recapping import PLACES, CompanyShown, Happening, NotesLeftOpen, Recap, StoryTold
from .state import LONGEST_TEXT, LONGEST_TITLE, Note, note_key, system, unfile
from .writing import (
    CloseNote,
    DeleteNote,
    DraftNote,
    NoteDeleted,
    NoteDeletionAsked,
    NoteDrafted,
    NoteRefused,
    Typed,
    WriteNote,
)

__all__ = [
    "LONGEST_TEXT",
    "LONGEST_TITLE",
    "PLACES",
    "CharacterFound",
    "CloseNote",
    "CompanyShown",
    "DeleteNote",
    "DraftNote",
    "FindCharacter",
    "Findings",
    "Happening",
    "Hit",
    "ListNotes",
    "Note",
    "NoteDeleted",
    "NoteDeletionAsked",
    "NoteDrafted",
    "NoteRefused",
    "NoteShown",
    "NoteView",
    "NotesLeftOpen",
    "NotesListed",
    "NotesPinned",
    "Query",
    "ReadNote",
    "Recap",
    "StoryTold",
    "Typed",
    "Which",
    "WriteNote",
    "note_key",
    "system",
    "unfile",
]
