"""Leaving a fight, even one whose channel is locked or gone."""

from dataclasses import replace

from innkeep_rules.kernel import Event, Record, Turn
from innkeep_rules.systems import powers, scenes, turns
from innkeep_rules.systems.creatures import Creature

from .passing import TURNS_UNATTENDED, Passing, dismiss
from .state import Fight, system


class Recall(Record):
    """A timer that rings at once, so that the leaving is told, and can be undone, at its table."""

    rewinds = False

    at: int | None = None

    def due(self) -> int | None:
        return self.at


class Recalled(Event):
    creature: Creature
    scene: str


def withdraw(turn: Turn, creature: Creature, *, play_on: bool = True) -> None:
    """Without `play_on`, the turn moves to the next fighter and no further."""
    has_the_turn = creature.id == turn.get(turns.Round, turn.scene).current
    if has_the_turn and len(turn.get(Fight, turn.scene).order) > 1:
        powers.close_prompt(turn)
        run = 0 if play_on else TURNS_UNATTENDED
        turn.queue(Passing(stage="close", leaving=creature.id, turns_run=run))
    else:
        dismiss(turn, creature)


def recall(turn: Turn, creature: Creature) -> None:
    turn.policy = replace(turn.policy, undoable=False)  # Nothing has happened at this table.
    turn.put(creature.id, Recall(at=turn.now))
    turn.emit(Recalled(creature=creature, scene=turn.get(scenes.Seat, creature.id).scene))


@system.when_due(Recall, is_action=True)
def answer_the_recall(turn: Turn, creature: str) -> None:
    turn.put(creature, Recall.blank)
    if turns.in_fight(turn, creature):
        turn.enter(turn.get(scenes.Seat, creature).scene)
        withdraw(turn, turn.get(Creature, creature))
