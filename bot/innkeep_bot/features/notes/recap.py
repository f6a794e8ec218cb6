"""/recap."""

import asyncio
from itertools import groupby

from discord import Interaction

from innkeep_bot.errands import Errand, Visit
from innkeep_bot.slash import Cog, command
from innkeep_bot.store.story import StoredEvent, latest_events
from innkeep_bot.ui.card import Card, Panel
from innkeep_bot.ui.features import Gallery
from innkeep_bot.ui.text import escape
from innkeep_bot.ui.words import counted, state_of, who
from innkeep_rules.kernel import READ, Event, Intent, Outcome
from innkeep_rules.systems import notes
from innkeep_rules.systems.undo import Undone

from .cards import feature, list_under
from .digest import TOLD, digest
from .finding import findings

MOST_PRESENT, MOST_LINES, MOST_NOTES = 20, 20, 5

_KINDS: dict[str, type[Event]] = {kind.__name__: kind for kind in (*TOLD, Undone)}


@feature.cog
class Recaps(Cog):
    @command()
    async def recap(self, interaction: Interaction, public: bool = False) -> None:
        """Catch up: who is here, what has happened, and the open notes.

        Args:
            public: Show the channel, with only what players may know
        """
        await self.desk.play(interaction, LookBack(aloud=public), private=not public)


class LookBack(Errand):
    policy = READ

    aloud: bool

    async def run(self, visit: Visit) -> Intent:
        async with visit.server.lock:
            database = await visit.server.database()
            stored = await latest_events(database, visit.request.scene, _KINDS)
        stored = [row for row in stored if row.entry > visit.stock.library.began]
        still_open = notes.Query(which="open")
        return notes.Recap(
            story=await asyncio.to_thread(_story, stored),
            open_notes=await findings(visit, still_open, 0, MOST_NOTES, aloud=self.aloud),
        )


def _story(stored: list[StoredEvent]) -> list[notes.Happening]:
    """Without what was undone."""
    story: dict[int, notes.Happening] = {}
    for (entry, at), rows in groupby(stored, lambda row: (row.entry, row.at)):
        events = [_KINDS[row.kind].from_stored(row.body) for row in rows]
        if isinstance(events[0], Undone):
            story.pop(events[0].entry, None)
        else:
            story[entry] = notes.Happening(at, events)
    return list(story.values())


@feature.draws
def company(card: Card, event: notes.CompanyShown) -> None:
    lines = [f"📍 {escape(' · '.join(event.places))}"] * bool(event.places)
    lines += [f"⚔️ A fight is in round {event.round}."] * bool(event.round)
    lines += [f"{who(each.creature)} · {escape(state_of(each))}" for each in event.present]
    if (others := len(event.present) - MOST_PRESENT) > 0:
        lines[-others:] = [f"and {others} more"]
    card.show("Here and now", lines or ["Nobody sits at this table yet. `/play` begins."])


@feature.finishes
def story(card: Card, _outcome: Outcome, events: list[Event], gallery: Gallery) -> None:
    """It borrows other features' words, and so needs the gallery."""
    if events and isinstance(told := events[-1], notes.StoryTold):
        lines = digest(told.story, gallery)
        if (earlier := len(lines) - MOST_LINES) > 0:
            lines[:earlier] = [f"*After {counted(earlier, 'earlier event')}:*"]
        card.panels.insert(1, Panel("What happened", lines or ["Nothing yet."]))


@feature.draws
def left_open(card: Card, event: notes.NotesLeftOpen) -> None:
    if event.notes:
        card.show("Open notes", [])
        list_under(card, event.notes, event.total)
