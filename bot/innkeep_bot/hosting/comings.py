"""Hearing from Discord which servers have the bot."""

import discord
from discord.ext import commands

from innkeep_bot.hosting.removals import Removals


class Comings(commands.Cog):
    """An outage is another event, and its servers stay in `guilds`, so it is never a removal."""

    def __init__(self, client: discord.Client, removals: Removals) -> None:
        self._client = client
        self._removals = removals

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        await self._removals.roll_call({guild.id for guild in self._client.guilds})

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._removals.left(guild.id)

    @commands.Cog.listener("on_guild_available")
    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self._removals.came(guild.id)
