"""Bringing a room up to now, and setting its next tick."""

from innkeep_rules.kernel import Turn
from innkeep_rules.systems import scenes, vitals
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
    unsettled = any(vitals.is_out(turn, each.id) for each in scenes.at_table(turn))
    if unsettled or aggro.is_brewing(turn) or any(aggro.is_fighting(turn, c.id) for c in present):
        at: int | None = next_tick(turn.now)
    else:
        until = max((presence.present_until(turn, each.id) for each in present), default=0)
        changes = (*populace.changes(turn), *furnishing.changes(turn))
        at = min((next_tick(time - 1) for time in changes if turn.now < time < until), default=None)
    if at != turn.get(Pulse, turn.scene).at:
        turn.put(turn.scene, Pulse(at=at))


def next_tick(after: int) -> int:
    return (after // TICK + 1) * TICK


@system.hears
def tick_soon(turn: Turn, event: Stirred) -> None:
    at = turn.get(Pulse, event.scene).at
    if at is None or at > next_tick(turn.now):
        turn.put(event.scene, Pulse(at=next_tick(turn.now)))
