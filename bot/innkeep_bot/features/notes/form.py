"""The form in which a note is written. A GM's also asks who may read it."""

from innkeep_bot.ui.card import Card
from innkeep_bot.ui.forms import Field, Submission
from innkeep_bot.ui.text import escape
from innkeep_rules.kernel import Intent
from innkeep_rules.systems import notes

from .cards import feature

_FIELDS = (
    Field("title", "Title", longest=notes.LONGEST_TITLE),
    Field("text", "Text", required=False, paragraph=True, longest=notes.LONGEST_TEXT),
    Field(
        "character",
        "Character",
        "Whom it is about. It then shows with their sheet.",
        False,
        longest=100,
    ),
    Field(
        "condition",
        "Condition",
        "One that they have now, such as Poisoned. The note says when it has ended.",
        False,
        longest=100,
    ),
)
_READERS = Field("secret", "Who can read it", choices={"False": "Everyone", "True": "GMs only"})


async def _written(form: Submission, label: str, edits: str) -> Intent:
    return notes.WriteNote(label=label, edits=edits, typed=form.values)


players_form = feature.form("note", "A note", *_FIELDS, private=True)(_written)
gms_form = feature.form("gm-note", "A note", *_FIELDS, _READERS, private=True)(_written)


@feature.draws
def drafted(card: Card, event: notes.NoteDrafted) -> None:
    note = event.note
    card.form = (gms_form if event.by_gm else players_form).filled(
        note.label,
        note.edits,
        title=note.title,
        text=note.text,
        character=note.about.name,
        condition=note.condition,
        secret=str(note.secret),
    )


@feature.draws
def refused(card: Card, event: notes.NoteRefused) -> None:
    card.lines += ["Nothing was saved.", escape(event.why)]
    card.show("What you wrote", [escape(event.typed.title), escape(event.typed.text)])
