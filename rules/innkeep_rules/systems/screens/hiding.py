"""Monsters that the players do not know of, and their turns."""

from typing import Self

from innkeep_rules.kernel import GM_DESK, Event, Intent, Refused, System, Turn, Viewer
from innkeep_rules.systems import effects, fights, positions
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.systems.turns import Round

system = System(__package__)


class ShowHiddenTurn(Intent):
    policy = GM_DESK


class GmAwaited(Event):
    """What the table gets in place of an unseen monster's turn card."""

    journalled = False

    round: int
    calling: tuple[int, ...]

    def shown_to(self, viewer: Viewer) -> Self | None:
        return None if viewer.gm else self


@system.hears
def note_who_hides(turn: Turn, event: effects.EffectApplied) -> None:
    _relist(turn, event.creature)


@system.hears
def note_who_is_found(turn: Turn, event: effects.EffectEnded) -> None:
    _relist(turn, event.creature)


@system.hears
def wait_for_the_gm(turn: Turn, event: fights.TurnOffered) -> None:
    if event.actor.creature.id in event.unseen:
        turn.discreet |= turn.caller.gm
        if event.fresh or not turn.written:
            turn.emit(GmAwaited(round=event.round, calling=event.calling))


@system.handles
def show_hidden_turn(turn: Turn, _intent: ShowHiddenTurn) -> None:
    if not turn.get(Round, turn.scene).current:
        raise Refused("No turn is under way here. /play shows how things stand.")
    fights.offer_turn(turn)


def _relist(turn: Turn, creature: Creature) -> None:
    if creature.owner is None:
        positions.list_as_hiding(turn, creature.id, positions.is_hiding(turn, creature.id))
