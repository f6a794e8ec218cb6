"""Taking one stored post to its channel, within what Discord allows a bot."""

import asyncio
import logging
from collections.abc import Callable
from functools import partial
from time import monotonic

import discord
from cachetools import LRUCache

from innkeep_bot.store import Queued, Server
from innkeep_bot.talking.limits import Allowance
from innkeep_bot.ui import wire
from innkeep_bot.ui.card import Message
from innkeep_bot.ui.illustrating import illustrated
from innkeep_rules.kernel import MUCH_TEXT

A_SECOND = 40
"""Limit on the process: unprompted posts a second, shared among processes by their shards.

Discord allows a bot 50, and discord.py only learns so from a 429.
"""
AT_ONCE = 10
REFUSAL_STANDS = 30
"""Seconds. Discord bans an address for too many refused requests."""
NO_CARD = "-# Innkeep could not post its card here. /play shows it."

log = logging.getLogger(__name__)


class Courier:
    def __init__(self, client: discord.AutoShardedClient, clock: Callable[[], float]) -> None:
        self._client = client
        share = len(client.shard_ids) / client.shard_count if client.shard_ids else 1
        self._allowance = Allowance(60 * A_SECOND * share, AT_ONCE * share, monotonic)
        self._queue = asyncio.Lock()
        self._clock = clock
        self._refusals = LRUCache[int, tuple[float, discord.HTTPException]](1000)
        self._servers_of = LRUCache[int, int](1000)
        """By channel, for those that Discord had to be asked about."""

    async def deliver(self, server: Server, queued: Queued) -> int | None:
        """The id of the new message, if there is one."""
        channel, message = queued.post.channel, await _unpacked(queued.post.card)
        if queued.post.edits:
            if queued.message and not await self._is_foreign(server, channel):
                await illustrated(message, server.file, partial(self._edit, queued))
            return None
        at, refusal = self._refusals.get(channel, (0, None))
        if refusal and 0 <= self._clock() - at < REFUSAL_STANDS:
            raise refusal.with_traceback(None)
        try:
            if await self._is_foreign(server, channel):
                log.warning("Server %s: dropped a post to another server's channel", server.id)
                return None
            return await self._post_somehow(server, queued, message)
        except discord.HTTPException as error:
            if error.code in {*wire.SHUT_OUT, wire.UNKNOWN_CHANNEL}:
                self._refusals[channel] = self._clock(), error
            raise

    async def _post_somehow(self, server: Server, queued: Queued, message: Message) -> int | None:
        """A ping needs neither Embed Links nor Attach Files, so it may get through alone."""
        try:
            return await illustrated(message, server.file, partial(self._post, queued))
        except discord.HTTPException as error:
            if not (message.body.get("content") and wire.is_about_the_message(error)):
                raise
            log.warning("Server %s: a card was refused: %s", server.id, error)
        words = f"{message.body['content']}\n{NO_CARD}"
        await self._post(queued, Message(message.body, {}).but(content=words, embeds=[]))
        return None

    async def _post(self, queued: Queued, message: Message) -> int:
        await self._take_turn()
        return await wire.post(self._client, queued.post.channel, message, queued.nonce)

    async def _edit(self, queued: Queued, message: Message) -> None:
        assert queued.message
        await self._take_turn()
        await wire.edit(self._client, queued.post.channel, queued.message, message)

    async def _take_turn(self) -> None:
        async with self._queue:
            while wait := self._allowance.take(0):  # noqa: ASYNC110  It waits for a time.
                await asyncio.sleep(wait)

    async def _is_foreign(self, server: Server, channel: int) -> bool:
        """A restored save can name any channel, even one that only another process knows of."""
        guild = self._client.get_guild(server.id)
        if guild and guild.get_channel_or_thread(channel):
            return False
        if channel not in self._servers_of:
            await self._take_turn()
            self._servers_of[channel] = await wire.server_of(self._client, channel)
        return self._servers_of[channel] != server.id


async def _unpacked(card: str) -> Message:
    if len(card) > MUCH_TEXT:
        return await asyncio.to_thread(Message.unpacked, card)
    return Message.unpacked(card)
