"""Asking the store's index which notes are meant, before the rules show or change them."""

import re

from innkeep_bot.errands import Errand, Visit
from innkeep_bot.store.notes import find_notes
from innkeep_rules.kernel import READ, SERVER, Intent, Refused, Staff, fold
from innkeep_rules.systems import notes

ON_A_PAGE = 8

_LABEL = re.compile(r"#?(G?[0-9]+)", re.IGNORECASE)


class FindNotes(Errand):
    policy = READ

    query: notes.Query
    character: str = ""
    """A name, where the query has no id yet."""
    page: int = 0
    size: int = ON_A_PAGE

    async def run(self, visit: Visit) -> Intent:
        query = self.query
        if self.character:
            (answer,) = (await visit.submit(notes.FindCharacter(typed=self.character))).views
            assert isinstance(answer, notes.CharacterFound)
            query = query.but(creature=answer.creature.id)
        return notes.ListNotes(found=await findings(visit, query, self.page, self.size))


class WithNote(Errand):
    """Gives an intent the label of the note whose number or title was typed."""

    policy = READ

    typed: str
    intent: Intent

    async def run(self, visit: Visit) -> Intent:
        numbered = _LABEL.fullmatch(self.typed.strip())
        return self.intent.but(label=numbered[1].upper() if numbered else await self._titled(visit))

    async def _titled(self, visit: Visit) -> str:
        search = FindNotes(query=notes.Query(words=self.typed, titles_only=True), size=100)
        (listed,) = (await visit.submit(search)).views
        assert isinstance(listed, notes.NotesListed)
        found = [view.note for view in listed.notes]
        found = [note for note in found if fold(note.title) == fold(self.typed)] or found
        if not found:
            raise Refused(f"No note has “{self.typed}” in its title. Try /journal search.")
        if len(found) > 1:
            some = ", ".join(map(heading, found[:ON_A_PAGE]))
            raise Refused(f"Which note is “{self.typed}”? Give its number, as in {some}.")
        return found[0].label


async def findings(
    visit: Visit, query: notes.Query, page: int, size: int, *, aloud: bool = False
) -> notes.Findings:
    """Among those that the caller may read or, `aloud`, that everyone may."""
    server = visit.server
    async with server.lock:
        gm = (await server.loaded()).get(Staff, SERVER).includes(visit.request.caller)
        return await find_notes(await server.database(), query, page, size, gm=gm and not aloud)


def heading(note: notes.Note) -> str:
    return f"#{note.label} {note.title}"
