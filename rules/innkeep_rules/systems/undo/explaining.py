"""The events of an earlier action, read back from the journal."""

from typing import Self

from innkeep_rules.kernel import (
    READ,
    Entry,
    Event,
    Intent,
    Refused,
    Turn,
    Viewer,
    entry_key,
    screen,
)

from .undoing import events_of, system


class Explain(Intent):
    policy = READ

    entry: int


class Explained(Event):
    journalled = False

    events: list[Event]

    def shown_to(self, viewer: Viewer) -> Self:
        return self.but(events=screen(self.events, viewer))


@system.handles
def explain(turn: Turn, intent: Explain) -> None:
    entry = turn.get(Entry, entry_key(intent.entry))
    if not entry.events:
        raise Refused("The journal no longer holds that. Its card still has the totals.")
    turn.emit(Explained(events=events_of(turn, entry)))
