from discord import Interaction

from innkeep_bot.slash import Cog, Name, command
from innkeep_rules.systems.guilds import ShowGuilds

from .controls import feature


@feature.cog
class Guilds(Cog):
    @command(guild="guild")
    async def guild(self, interaction: Interaction, guild: Name = "", actor: Name = "") -> None:
        """See the world's guilds, join or leave one, and choose the one that earns your XP.

        Args:
            guild: One guild, to go straight to its card
        """
        await self.desk.play(interaction, ShowGuilds(guild=guild, actor=actor), private=True)
