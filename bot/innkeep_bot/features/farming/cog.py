from discord import Interaction
from discord.app_commands import Range

from innkeep_bot.slash import Cog, command
from innkeep_rules.systems.world import Explore

from .cards import feature


@feature.cog
class Farming(Cog):
    @command()
    async def farm(self, interaction: Interaction, plot: Range[str, 1, 5] = "") -> None:
        """Tend the plots and animals where you are in the world.

        Args:
            plot: The square to work, such as C6
        """
        await self.desk.play(interaction, Explore(page="farm", about=plot), private=True)
