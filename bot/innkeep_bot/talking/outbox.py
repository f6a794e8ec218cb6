"""Sending the messages that were stored along with a decision."""

import asyncio
import logging
from collections.abc import Coroutine
from dataclasses import dataclass

import discord

from innkeep_bot.game import Game
from innkeep_bot.store import Queued, Server, StoreError
from innkeep_bot.talking.courier import Courier
from innkeep_bot.ui import wire
from innkeep_bot.ui.sending import UNDELIVERED
from innkeep_rules.kernel import Request
from innkeep_rules.systems.pace import LoseTable
from innkeep_rules.systems.scenes import scene_key
from innkeep_rules.systems.settings import DEADLINES, Stretch

FIRST_WAIT, LONGEST_WAIT = 2, 300
MOST_TRIES = 20
"""Limit on the process: tries at a post before it is dropped, which take about an hour."""

Lane = tuple[Server, int]
"""A channel's posts go in order. Channel 0 stands for the server's file."""

log = logging.getLogger(__name__)


@dataclass
class Setback:
    at: float
    wait: float
    tries: int


class Outbox:
    """A post is deleted after Discord has it, so a crash may send it twice and never loses it.

    Its nonce makes Discord drop the second copy.
    """

    def __init__(self, client: discord.AutoShardedClient, game: Game) -> None:
        self.sent = 0
        self._courier = Courier(client, game.clock)
        self._game = game
        self._clock = game.clock
        self._busy: dict[Lane, asyncio.Task[None]] = {}
        self._setbacks: dict[Lane, Setback] = {}
        self._over: dict[str, int | None] = {}
        """By nonce, the messages of posts that a full disk has kept from being deleted."""

    def flush(self, server: Server) -> None:
        """Start on each of a server's channels, but for those that are under way or must wait."""
        if server.has_posts and server.stopped_at is None and self._is_free((server, 0)):
            self._start((server, 0), self._sort(server))

    def beat(self) -> None:
        """Try again where a wait is over."""
        for server, _ in [lane for lane in self._setbacks if self._is_free(lane)]:
            server.has_posts = True
            self.flush(server)

    async def finish(self, seconds: float) -> None:
        """Give the sends under way some time, and leave the rest for the next start."""
        clock = asyncio.get_running_loop().time
        end = clock() + seconds
        while self._busy and clock() < end:
            await asyncio.wait(self._busy.values(), timeout=end - clock())
        unfinished = list(self._busy.values())
        for task in unfinished:
            task.cancel()
        await asyncio.gather(*unfinished, return_exceptions=True)

    async def lose_table(self, server: Server, channel: int, *, for_good: bool) -> None:
        request = Request(LoseTable(for_good=for_good), scene=scene_key(channel))
        await self._game.report(server, request)

    def _is_free(self, lane: Lane) -> bool:
        setback = self._setbacks.get(lane)
        waiting = setback and 0 <= self._clock() - setback.at < setback.wait
        return not waiting and lane not in self._busy

    def _start(self, lane: Lane, work: Coroutine[None, None, None]) -> None:
        async def guarded() -> None:
            try:
                await work
            except StoreError as error:
                log.warning("Server %s: its posts must wait: %s", lane[0].id, error)
                self._set_back(lane)
            except Exception:
                log.exception("Server %s: failed on its outbox", lane[0].id)
                self._set_back(lane)
            finally:
                del self._busy[lane]
            self.flush(lane[0])

        self._busy[lane] = asyncio.create_task(guarded())

    async def _sort(self, server: Server) -> None:
        async with server.lock:
            firsts = {
                each.post.channel: each for each in await (await server.database()).first_posts()
            }
            server.has_posts = False
        for lane in [
            each for each in self._setbacks if each[0] is server and each[1] not in firsts
        ]:
            del self._setbacks[lane]
        for channel, queued in firsts.items():
            if self._is_free((server, channel)):
                self._start((server, channel), self._send(server, queued))

    async def _send(self, server: Server, queued: Queued) -> None:
        if queued.nonce not in self._over and not await self._attempt(server, queued):
            return
        async with server.lock:
            await (await server.database()).drop_post(queued)
            server.has_posts = True
            if (message := self._over.pop(queued.nonce, None)) and queued.post.entry:
                server.messages[queued.post.entry] = message

    async def _attempt(self, server: Server, queued: Queued) -> bool:
        """Whether it is over with, sent or not."""
        post, lane, begun = queued.post, (server, queued.post.channel), self._clock()
        try:
            self._over[queued.nonce] = await self._courier.deliver(server, queued)
        except Exception as error:
            if not isinstance(error, UNDELIVERED):
                log.exception("Server %s: failed on a post", server.id)
            if not wire.is_final(error) and await self._put_off(lane, error, begun):
                return False
            log.warning("Server %s: dropped a post to %s: %s", server.id, post.channel, error)
            is_gone = wire.code_of(error) == wire.UNKNOWN_CHANNEL
            is_shut = wire.code_of(error) in wire.SHUT_OUT or not wire.is_final(error)
            if (is_gone or is_shut) and not post.edits:
                await self.lose_table(server, post.channel, for_good=is_gone)
        else:
            self.sent += 1
            self._setbacks.pop(lane, None)
        return True

    async def _put_off(self, lane: Lane, error: Exception, begun: float) -> bool:
        """False once it has had all its tries. Those behind it then get one each."""
        server, channel = lane
        is_cut_off = self._game.reach.is_lost(server.id)  # Which gives its own time back.
        if lane in self._setbacks and self._setbacks[lane].tries >= MOST_TRIES and not is_cut_off:
            return False
        setback = self._set_back(lane, counts=not is_cut_off)
        if isinstance(error, discord.RateLimited):
            setback.wait = max(setback.wait, error.retry_after)
        log.warning("Server %s: a post must wait %d s: %s", server.id, setback.wait, error)
        if not is_cut_off:
            await self._stretch(server, channel, setback.wait + max(0, setback.at - begun))
        return True

    def _set_back(self, lane: Lane, *, counts: bool = True) -> Setback:
        last = self._setbacks.get(lane, Setback(0, FIRST_WAIT / 2, 0))
        wait = min(LONGEST_WAIT, 2 * last.wait)
        self._setbacks[lane] = Setback(self._clock(), wait, last.tries + counts)
        return self._setbacks[lane]

    async def _stretch(self, server: Server, channel: int, seconds: float) -> None:
        """A table's clock must not run while the news of whose turn it is waits here."""
        kinds = [kind.__name__ for kind in self._game.registry[DEADLINES]]
        async with server.lock:
            timers = await (await server.database()).timers_of(kinds)
        if own := [timer for timer in timers if timer[0] == scene_key(channel)]:
            await self._game.report(server, Request(Stretch(seconds=int(seconds), deadlines=own)))
