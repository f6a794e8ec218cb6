"""Telling the condition that a note is about from a later one of the same name."""

from innkeep_rules.kernel import Record, Turn
from innkeep_rules.systems import effects

from .state import Note, system


class Bouts(Record):
    """How often each of a character's conditions has ended since a note was first linked to it."""

    noun = "effects"
    server_wide = True

    ended: dict[str, int] = {}


def present_bout(turn: Turn, character: str, condition: str) -> int:
    ended = turn.get(Bouts, character).ended
    if condition not in ended:
        turn.amend(character, Bouts(ended=ended | {condition: 0}))
    return ended.get(condition, 0)


def is_over(turn: Turn, note: Note) -> bool:
    ended = turn.get(Bouts, note.about.id).ended.get(note.condition, 0)
    return ended > note.bout or note.condition not in effects.names(turn, note.about.id)


@system.hears
def count_an_ending(turn: Turn, event: effects.InstanceEnded) -> None:
    name, ended = event.instance.origin.name, turn.get(Bouts, event.bearer).ended
    if name in ended and name not in effects.names(turn, event.bearer):
        turn.put(event.bearer, Bouts(ended=ended | {name: ended[name] + 1}))
