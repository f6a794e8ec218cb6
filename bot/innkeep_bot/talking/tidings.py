"""What Discord says has happened to a server's channels."""

import discord
from discord.ext import commands

from innkeep_bot.store import Servers
from innkeep_bot.talking.outbox import Outbox


class Tidings(commands.Cog):
    def __init__(self, servers: Servers, outbox: Outbox) -> None:
        self._servers = servers
        self._outbox = outbox

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._lose_table(channel.guild.id, channel.id, for_good=True)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, thread: discord.RawThreadDeleteEvent) -> None:
        await self._lose_table(thread.guild_id, thread.thread_id, for_good=True)

    @commands.Cog.listener()
    async def on_raw_thread_update(self, thread: discord.RawThreadUpdateEvent) -> None:
        """An archived thread needs nothing, since the next post opens it again."""
        if thread.data["thread_metadata"].get("locked"):
            await self._lose_table(thread.guild_id, thread.thread_id, for_good=False)

    async def _lose_table(self, server_id: int, channel: int, *, for_good: bool) -> None:
        if server := self._servers.known.get(server_id):  # One that never played has no file.
            await self._outbox.lose_table(server, channel, for_good=for_good)
