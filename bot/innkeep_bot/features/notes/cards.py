"""A note, and lists of them."""

from innkeep_bot.ui.card import Card
from innkeep_bot.ui.features import RED, Feature, Press, option
from innkeep_bot.ui.paging import offer_pages, page_mark
from innkeep_bot.ui.text import clip, escape
from innkeep_bot.ui.words import counted
from innkeep_rules.kernel import Intent
from innkeep_rules.systems import notes

from .finding import FindNotes, heading

feature = Feature()

ON_A_SHEET = 5
OPENING = 120
"""How much of its text a list shows."""


@feature.control("note", private=True)
def read(press: Press) -> Intent:
    return notes.ReadNote(label=press.values[0])


@feature.control("note-edit", private=True)
def edit(_press: Press, label: str) -> Intent:
    return notes.DraftNote(label=label)


@feature.control("note-close", private=True, in_place=True)
def close(_press: Press, label: str, closed: str) -> Intent:
    return notes.CloseNote(label=label, closed=closed)


@feature.control("note-delete", private=True, in_place=True)
def delete(_press: Press, label: str, confirmed: str) -> Intent:
    return notes.DeleteNote(label=label, confirmed=confirmed)


@feature.control("notes", private=True, in_place=True)
def turn_to(_press: Press, page: str, which: str, creature: str, *words: str) -> Intent:
    query = notes.Query(words=":".join(words), creature=creature, which=which)
    return FindNotes(query=query, page=page)


@feature.draws
def shown(card: Card, event: notes.NoteShown) -> None:
    note = event.view.note
    if event.change:
        readers = "Only GMs" if note.secret else "Everyone on this server"
        card.say(f"📓 Note #{note.label} is {event.change}. {readers} can read it.")
    byline = f"By <@{note.author}> · <t:{note.at}:d>"
    parts = (" · ".join(_marks(event.view)), escape(note.text), byline)
    card.show(escape(heading(note)), "\n\n".join(filter(None, parts)).split("\n"))
    if event.may_change:
        card.offer(
            edit.button("Edit", note.label),
            close.button("Reopen" if note.closed else "Close", note.label, not note.closed),
            delete.button("Delete", note.label, False),
        )


@feature.draws
def listed(card: Card, event: notes.NotesListed) -> None:
    found, query = event.found, event.found.query
    tally = counted(found.total, "note" if query.which == "all" else f"{query.which} note")
    sought = f" with “{escape(query.words)}”" * bool(query.words)
    place = page_mark(found.page, found.pages)
    hint = "Try fewer words, or only their beginnings." if sought else "`/journal add` writes one."
    card.show("Journal", [tally + sought + place, *([] if found.total else [hint])])
    list_under(card, event.notes)
    search = query.which, query.creature, query.words
    offer_pages(card, found.page, found.pages, lambda label, to: turn_to.button(label, to, *search))


@feature.draws
def pinned(card: Card, event: notes.NotesPinned) -> None:
    if event.notes:
        card.show("Open notes", [])
        list_under(card, event.notes[:ON_A_SHEET], len(event.notes))


@feature.draws
def deletion_asked(card: Card, event: notes.NoteDeletionAsked) -> None:
    card.say(f"Delete **{escape(heading(event.note))}** for good? Closing a note keeps it.")
    card.offer(delete.button("Delete for good", event.note.label, True, style=RED))


@feature.draws
def deleted(card: Card, event: notes.NoteDeleted) -> None:
    card.say(f"🗑️ **{escape(heading(event.note))}** is deleted.")


def list_under(card: Card, views: tuple[notes.NoteView, ...], total: int = 0) -> None:
    """Add notes to the card's last panel, with a menu that opens them."""
    lines = card.panels[-1].lines
    for view in views:
        head = " · ".join([f"**{escape(heading(view.note))}**", *_marks(view)])
        lines += [""] * bool(lines) + [head, *filter(None, [_excerpt(view)])]
    if total > len(views):
        lines += ["", f"`/journal list` has {total - len(views):,} more."]
    if views:
        options = (option(heading(view.note), view.note.label) for view in views)
        card.offer(read.menu("Read a note", options))


def _marks(view: notes.NoteView) -> list[str]:
    note = view.note
    marks = ["🔒 GM only"] * note.secret + ["Closed"] * note.closed
    if view.lapsed == "deleted":
        marks.append(f"{escape(note.about.name)}, who has been deleted")
    elif view.lapsed == "absent":
        marks.append(f"{escape(note.about.name)}, who is not in this game")
    elif note.condition:
        ended = ", **which has ended**" * bool(view.lapsed)
        marks.append(f"{escape(note.about.name)}: {escape(note.condition)}{ended}")
    elif note.about.id:
        marks.append(escape(note.about.name))
    return marks


def _excerpt(view: notes.NoteView) -> str:
    """On one line, with the words that were sought in bold."""
    runs, room = [], 2 * OPENING
    for place, run in enumerate(view.excerpt or [clip(view.note.text, OPENING)]):
        if kept := clip(run.replace("\n", " "), room):
            runs.append(f"**{escape(kept)}**" if place % 2 else escape(kept))
        room -= len(run)
    return "".join(runs)
