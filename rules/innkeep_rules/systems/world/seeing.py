"""Bringing a room up to now, and setting its next tick."""

from innkeep_rules.kernel import SERVER, Turn
from innkeep_rules.systems import scenes
from innkeep_rules.vocabulary import TICK

from . import aggro, furnishing, populace, presence
from .customs import Customs
from .geography import hostile_posts_in, posts_in
from .schema import system
from .state import Pulse, Stirred


def catch_up(turn: Turn) -> None:
    presence.pass_over_the_idle(turn)
    populace.populate(turn)
    furnishing.furnish(turn)


def set_pulse(turn: Turn, only_for: str = "") -> None:
    """No sooner than something can happen, and never for a room with nobody for it to happen to.

    After one character's tap or arrival, the pulse is already as early as the others need it.
    """
    here = [only_for] if only_for else presence.exposed_here(turn)
    exposed = [each for each in here if presence.is_exposed(turn, each)]
    if aggro.is_brewing(turn, exposed):
        _tick_by(turn, turn.scene, turn.now + 1)
        return
    room = scenes.room_of(turn.scene)
    until = max((presence.present_until(turn, each) for each in exposed), default=0)
    changes = (*populace.changes(turn, posts_in(turn.catalogue, room)), *furnishing.changes(turn))
    times = [time for time in changes if turn.now < time < until]
    if exposed and not turn.get(Customs, SERVER).spare_idle:
        times += populace.changes(turn, hostile_posts_in(turn.catalogue, room))
    if times:
        _tick_by(turn, turn.scene, min(times))


@system.hears
def tick_soon(turn: Turn, event: Stirred) -> None:
    _tick_by(turn, event.scene, turn.now + 1)


def _tick_by(turn: Turn, scene: str, time: int) -> None:
    """On the first tick from then on. One that is set already is never put off."""
    at, pending = time + -time % TICK, turn.get(Pulse, scene).at
    if pending is None or at < pending:
        turn.put(scene, Pulse(at=at))
