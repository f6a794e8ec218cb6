"""Sending the messages that were stored along with a decision."""

import asyncio
import logging
from functools import partial

import discord

from innkeep_bot.game import Game
from innkeep_bot.store import Queued, Server, StoreError
from innkeep_bot.ui import wire
from innkeep_bot.ui.card import Message
from innkeep_bot.ui.illustrating import illustrated
from innkeep_bot.ui.sending import UNDELIVERED
from innkeep_rules.kernel import Request
from innkeep_rules.systems.pace import LoseTable
from innkeep_rules.systems.scenes import scene_key

LONGEST_WAIT = 300
UNKNOWN_CHANNEL = 10003
SHUT_OUT = frozenset({50001, 50013, 50083, 160005})
"""No access, no permission, and a thread that stays archived or is locked."""

log = logging.getLogger(__name__)


class Outbox:
    """A post is deleted after Discord has it, so a crash may send it twice and never loses it.

    Its nonce makes Discord drop the second copy.
    """

    def __init__(self, client: discord.Client, game: Game) -> None:
        self.sent = 0
        self._client = client
        self._game = game
        self._clock = game.clock
        self._sending: dict[int, asyncio.Task[None]] = {}
        self._retries: dict[int, tuple[float, float]] = {}
        """For a server that met an outage: when to try again, and how long that wait is."""

    def flush(self, server: Server) -> None:
        """Start sending a server's posts, in order, unless that is under way or must wait."""
        if not server.has_posts or server.id in self._sending:
            return
        if self._clock() >= self._retries.get(server.id, (0, 0))[0]:
            self._sending[server.id] = asyncio.create_task(self._drain(server))

    def beat(self) -> None:
        """Try again where a wait is over."""
        for server_id in self._retries:
            self.flush(self._game.servers[server_id])

    async def finish(self, seconds: float) -> None:
        """Give the sends under way some time, and leave the rest for the next start."""
        if self._sending:
            _, unfinished = await asyncio.wait(self._sending.values(), timeout=seconds)
            for task in unfinished:
                task.cancel()
            await asyncio.gather(*unfinished, return_exceptions=True)

    async def lose_table(self, server: Server, channel: int, *, for_good: bool) -> None:
        request = Request(LoseTable(for_good=for_good), scene=scene_key(channel))
        await self._game.report(server, request)

    async def _drain(self, server: Server) -> None:
        try:
            while queued := await self._next(server):
                message = await self._send(server, queued)
                self.sent += 1
                async with server.lock:
                    await (await server.database()).drop_post(queued)
                    if message and queued.post.entry:
                        server.messages[queued.post.entry] = message
            self._retries.pop(server.id, None)
        except (*UNDELIVERED, StoreError) as error:
            wait = min(LONGEST_WAIT, 2 * self._retries.get(server.id, (0, 1))[1])
            self._retries[server.id] = self._clock() + wait, wait
            log.warning("Server %s: a post must wait %d s: %s", server.id, wait, error)
        finally:
            del self._sending[server.id]

    async def _next(self, server: Server) -> Queued | None:
        async with server.lock:
            queued = await (await server.database()).next_post()
            server.has_posts = queued is not None
        return queued

    async def _send(self, server: Server, queued: Queued) -> int | None:
        """The id of the new message, if there is one."""
        channel, message = queued.post.channel, Message.unpacked(queued.post.card)
        try:
            if not queued.post.edits:
                post = partial(wire.post, self._client, channel, nonce=queued.nonce)
                return await illustrated(message, server.file, post)
            if queued.message:
                edit = partial(wire.edit, self._client, channel, queued.message)
                await illustrated(message, server.file, edit)
        except discord.HTTPException as error:
            if error.status >= 500 or error.status == 429:
                raise
            # Asking again would not help, and Discord bans an address for too many such requests.
            log.warning("Dropped a post to channel %s: %s", channel, error)
            if not queued.post.edits and error.code in {UNKNOWN_CHANNEL, *SHUT_OUT}:
                await self.lose_table(server, channel, for_good=error.code == UNKNOWN_CHANNEL)
        return None
