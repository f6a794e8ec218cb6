"""Ringing a server's timers, so that one that fails holds up no other."""

import logging
import math
from collections.abc import Awaitable, Callable

from innkeep_bot.store import Post, Server, StoreError
from innkeep_bot.ui.card import Card
from innkeep_rules.kernel import BATCH, SERVER, Outcome, Registry, Request, Staff, State, Wake
from innkeep_rules.systems.scenes import Seat, channel_of
from innkeep_rules.systems.settings import DEADLINES, Stretch

FIRST_WAIT = 60
"""Seconds until timers that failed are tried again. It doubles for as long as they fail."""
LONGEST_WAIT = 3600
MOST_RINGS = 500
"""Of one timer in a row at the same moment. A fight of monsters alone ends well before."""
STUCK = (
    "⚠️ A timer on this server has failed, so something that should have happened by itself has"
    " not. All else goes on, and Innkeep will try it again. Its host has the details."
)

Timer = tuple[int, str, str]
"""Due time, key and kind."""
Decider = Callable[[Server, Request, int], Awaitable[Outcome]]

log = logging.getLogger(__name__)


class Alarms:
    def __init__(self, registry: Registry, rehearse: Decider, play: Decider) -> None:
        self._kinds = [kind.__name__ for kind in registry.timers]
        self._deadlines = [kind.__name__ for kind in registry[DEADLINES]]
        self._rehearse = rehearse
        self._play = play

    async def stretch(self, server: Server, state: State, seconds: int, wall: int) -> None:
        """Put off every deadline in one decision, but for any that cannot be."""
        if server.due == math.inf:
            return

        async def goes_through(decider: Decider, deadlines: list[tuple[str, str]]) -> bool:
            try:
                await server.load(state, [key for key, _ in deadlines if key not in state.records])
                await decider(server, _stretch(deadlines, seconds), wall)
            except StoreError:
                raise
            except Exception:  # noqa: BLE001  It is told in full when it fails to ring.
                return False
            return True

        every = await (await server.database()).timers_of(self._deadlines)
        if not every or await goes_through(self._play, every):
            return
        sound = [each for each in every if await goes_through(self._rehearse, [each])]
        for deadline in set(every).difference(sound):
            log.warning("Server %s: could not put off the deadline %s", server.id, deadline)
        if sound:
            await self._play(server, _stretch(sound, seconds), wall)

    async def ring(self, server: Server, state: State, wall: int, now: int) -> None:
        """All that are due. After a failure they ring singly, until the one at fault is found."""
        stuck, size, first, rings = server.stuck, BATCH, None, 0
        if stuck.retry_at <= now:
            stuck.try_again()
        while server.due <= now:
            soonest = await self._soonest(server)
            server.due = min(soonest[0][0] if soonest else math.inf, stuck.retry_at)
            if not (due := [timer for timer in soonest[:size] if timer[0] <= now]):
                break
            first, rings = due[0], rings + 1 if due[0] == first else 1
            # With a full batch there may be more, and none may be overtaken.
            until = due[-1][0] if len(due) == size else now
            try:
                await server.load(state, [key for _, key, _ in due if key not in state.records])
                wake = Wake(due=due, until=until, seed=server.seed)
                if rings > MOST_RINGS or not (await self._play(server, Request(wake), wall)).rows:
                    raise RuntimeError("It is still due after it has rung")
            except StoreError:
                raise
            except Exception as error:  # noqa: BLE001  Or no GM could end whatever is at fault.
                if len(due) == 1:
                    await self._set_aside(server, state, due[0], now, error)
                size, first = (BATCH if len(due) == 1 else 1), None
        stuck.forget_mended()

    async def _soonest(self, server: Server) -> list[Timer]:
        aside = server.stuck.aside
        found = await server.soonest(self._kinds, BATCH + len(aside))
        return [timer for timer in found if timer not in aside]

    async def _set_aside(
        self, server: Server, state: State, timer: Timer, now: int, error: Exception
    ) -> None:
        stuck, (_, key, kind) = server.stuck, timer
        wait = min(LONGEST_WAIT, FIRST_WAIT * 2**stuck.tries)
        is_first = not (stuck.aside or stuck.retrying)
        if timer not in stuck.retrying:
            log.error("Server %s: the timer %s of %s failed", server.id, kind, key, exc_info=error)
        stuck.aside.add(timer)
        stuck.retry_at = min(stuck.retry_at, now + wait)
        if is_first and (channel := _channel_for(state, key)):
            await server.post([Post(channel, 0, False, Card([STUCK]).message().packed())])
        elif is_first:
            stuck.notice = STUCK


def _stretch(deadlines: list[tuple[str, str]], seconds: int) -> Request:
    return Request(Stretch(seconds=seconds, deadlines=deadlines))


def _channel_for(state: State, key: str) -> int:
    """The table that is waiting for it, or else the log channel."""
    scene = (key in state.records and state.get(Seat, key).scene) or key
    return channel_of(scene) or state.get(Staff, SERVER).log_channel or 0
