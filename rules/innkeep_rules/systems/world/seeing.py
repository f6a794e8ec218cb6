"""Bringing a room up to now, and setting its next tick."""

from innkeep_rules.kernel import Turn
from innkeep_rules.vocabulary import TICK

from . import aggro, furnishing, populace, presence
from .schema import system
from .state import Pulse, Stirred


def catch_up(turn: Turn) -> None:
    presence.pass_over_the_idle(turn)
    populace.populate(turn)
    furnishing.furnish(turn)


def set_pulse(turn: Turn) -> None:
    """No sooner than something can happen, and never for a room with nobody to see it."""
    present = presence.present_here(turn)
    if aggro.is_brewing(turn) or any(aggro.is_fighting(turn, each.id) for each in present):
        _tick_by(turn, turn.scene, turn.now + 1)
        return
    until = max((presence.present_until(turn, each.id) for each in present), default=0)
    changes = (*populace.changes(turn), *furnishing.changes(turn))
    if soonest := min((time for time in changes if turn.now < time < until), default=None):
        _tick_by(turn, turn.scene, soonest)


@system.hears
def tick_soon(turn: Turn, event: Stirred) -> None:
    _tick_by(turn, event.scene, turn.now + 1)


def _tick_by(turn: Turn, scene: str, time: int) -> None:
    """On the first tick from then on. One that is set already is never put off."""
    at, pending = time + -time % TICK, turn.get(Pulse, scene).at
    if pending is None or at < pending:
        turn.put(scene, Pulse(at=at))
