"""Whispers, from a GM to players and from a player to the GMs."""

from typing import Self

from pydantic import Field

from innkeep_rules.kernel import EVERYONE, READ, Event, Intent, Refused, Turn, Viewer
from innkeep_rules.systems import scenes
from innkeep_rules.systems.creatures import Creature, Player, player_key

from .keeping import TO_THE_GMS, Note, file, system

LONGEST_WHISPER = 700
"""Limit on notes: the length of a whisper.

A page of them fits on one card.
"""


class Whisper(Intent):
    policy = READ

    text: str = Field(min_length=1, max_length=LONGEST_WHISPER)
    to: tuple[str, ...] = ()
    """Characters. With none, it goes to the GMs."""
    quietly: bool = False


class Whispered(Event):
    scene: str
    note: Note
    to: tuple[int, ...]

    def shown_to(self, viewer: Viewer) -> Self | None:
        return self if viewer.gm or viewer.user in (self.note.sender, *self.to) else None


class WhisperWaits(Event):
    """All that the table learns."""

    journalled = False

    to: tuple[int, ...]

    def shown_to(self, viewer: Viewer) -> Self | None:
        return self if viewer == EVERYONE else None


@system.handles
def whisper(turn: Turn, intent: Whisper) -> None:
    sender, to = turn.caller.user, _hearers(turn, intent.to)
    active = "" if to else turn.get(Player, player_key(sender)).active
    name = turn.get(Creature, active).name if active else ""
    note = Note(text=intent.text, about=name, sender=sender, at=turn.wall, entry=turn.sequence)
    for box in [player_key(user) for user in to] or [TO_THE_GMS]:
        file(turn, box, note)
    turn.emit(Whispered(scene=turn.scene, note=note, to=tuple(to)))
    if not intent.quietly:
        turn.emit(WhisperWaits(to=tuple(to)))


def _hearers(turn: Turn, names: tuple[str, ...]) -> list[int]:
    """A character on loan is heard for by both of its players."""
    if names and not turn.caller.gm:
        raise Refused("Your whispers go to the GMs, so leave out “to”.")
    if turn.caller.gm and not names:
        raise Refused("Say who is to hear it with “to”: characters' names, or party.")
    owners = []
    for creature in scenes.targets(turn, names, anywhere=True):
        if creature.owner is None:
            raise Refused(f"Nobody plays {creature.name}. /gm note keeps a note on it.")
        owners += [creature.owner, scenes.player_of(turn, creature) or creature.owner]
    return list(dict.fromkeys(owners))
