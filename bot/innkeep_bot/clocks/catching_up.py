"""Bringing a server up to now: its clock, then the time that its members lost, then its timers."""

import math

from innkeep_bot.clocks.alarms import Alarms, Decider
from innkeep_bot.clocks.reach import Reach
from innkeep_bot.clocks.timekeeping import TOLERANCE
from innkeep_bot.clocks.uptime import Uptime
from innkeep_bot.store import Server
from innkeep_rules.kernel import SERVER, Clock, Request, State, game_time
from innkeep_rules.systems.settings import SetClock


class CatchUp:
    """For whoever holds the server's lock."""

    def __init__(self, alarms: Alarms, play: Decider, uptime: Uptime, reach: Reach) -> None:
        self._alarms = alarms
        self._play = play
        self._uptime = uptime
        self._reach = reach

    async def __call__(self, server: Server, wall: int) -> None:
        if server.fault and server.failing_since is None:
            server.failing_since = wall
        state = await server.loaded()
        set_back = state.time + state.get(Clock, SERVER).behind > wall + TOLERANCE
        if set_back or server.stopped_at is not None:
            stood = min(wall, server.stopped_at or wall)
            await self._play(server, Request(SetClock(wall=wall)), stood)
            await server.stored()
            server.stopped_at, server.has_posts = None, True
        await self._make_up_for_downtime(server, state, wall)
        await self._alarms.ring(server, state, wall, game_time(state, wall))
        set_alarm(server)

    async def _make_up_for_downtime(self, server: Server, state: State, wall: int) -> None:
        """Only what came after the latest entry counts, so no outage counts twice."""
        clock = state.get(Clock, SERVER)
        latest = state.time + clock.behind
        seconds = self._uptime.down_since(latest) + self._reach.lost_since(server.id, latest)
        if server.failing_since is not None:  # Nobody could take a turn then either.
            seconds += max(0, wall - max(latest, server.failing_since))
        if seconds and clock.paused_at is None:
            await self._alarms.stretch(server, state, seconds, wall)


def set_alarm(server: Server) -> None:
    if server.state:  # Or a write has failed, and it must be woken to read its file again.
        clock = server.state.get(Clock, SERVER)
        server.wake_at = server.due + clock.behind if clock.paused_at is None else math.inf
