"""What only GMs know of a creature, which /gm inspect adds to its numbers."""

from innkeep_rules.kernel import GM_DESK, ForGms, Intent, Record, Turn
from innkeep_rules.systems import characters, creatures, scenes
from innkeep_rules.systems.creatures import Creature

from .naming import system


class GmNote(Record):
    noun = "GM's note"
    confidential = True

    text: str = ""


class KeepNote(Intent):
    """It replaces the creature's note. Without text, that is erased."""

    policy = GM_DESK

    target: str
    text: str = ""


class Briefed(ForGms):
    journalled = False

    creature: Creature
    true_name: str
    """Where it goes by another."""
    note: str


@system.handles
def keep_note(turn: Turn, intent: KeepNote) -> None:
    creature = scenes.find(turn, intent.target, anywhere=True)
    turn.put(creature.id, GmNote(text=intent.text.strip()))
    _brief(turn, creature)


@system.hears
def brief_the_inspector(turn: Turn, event: characters.Inspected) -> None:
    _brief(turn, event.sheet.creature)


def _brief(turn: Turn, creature: Creature) -> None:
    me = creature.id
    true_name = creatures.alias_of(turn, me) and creatures.true_block(turn, me).name
    turn.emit(Briefed(creature=creature, true_name=true_name, note=turn.get(GmNote, me).text))
