"""/recap: who is here, where that is, what has happened and what is still open."""

from collections.abc import Callable
from typing import NamedTuple, Self

from pydantic import Field

from innkeep_rules.kernel import READ, Event, Intent, Socket, Turn, Viewer, screen
from innkeep_rules.systems import fights, positions, scenes, stats, turns

from .reading import Findings, SeveralNotes, views_of
from .state import system

PLACES = Socket[str, Callable[[Turn], str]]()
"""Each names where this table is, as its players may know it, or gives nothing."""

_GONE = frozenset({"dead", "routed"})


class Happening(NamedTuple):
    """One action that was not undone, read back from the journal."""

    at: int
    events: list[Event]


class Recap(Intent):
    policy = READ

    story: list[Happening] = Field(repr=False)
    """Oldest first."""
    open_notes: Findings


class CompanyShown(Event):
    journalled = False
    always_told = True

    places: tuple[str, ...]
    round: int
    present: tuple[fights.Glance, ...]

    def shown_to(self, viewer: Viewer) -> Self:
        return self.but(present=tuple(each.as_known_to(viewer) for each in self.present))


class StoryTold(Event):
    journalled = False

    story: list[Happening]

    def shown_to(self, viewer: Viewer) -> Self:
        return self.but(story=[Happening(at, screen(events, viewer)) for at, events in self.story])


class NotesLeftOpen(SeveralNotes):
    total: int


@system.handles
def recap(turn: Turn, intent: Recap) -> None:
    present = [
        fights.glance(turn, each.id)
        for each in sorted(scenes.at_table(turn), key=lambda each: not each.is_character)
        if each.is_character or _GONE.isdisjoint(stats.profile(turn, each.id).tags)
    ]
    places = filter(None, (place(turn) for place in turn.registry[PLACES].values()))
    number, notes = turn.get(turns.Round, turn.scene).number, intent.open_notes
    turn.emit(CompanyShown(places=tuple(places), round=number, present=tuple(present)))
    turn.emit(NotesLeftOpen(notes=tuple(views_of(turn, notes.hits)), total=notes.total))
    turn.emit(StoryTold(story=intent.story))


@system.plugs(PLACES, "map")
def map_name(turn: Turn) -> str:
    board = positions.board(turn)
    return (board.name or "An unnamed map") if board else ""
