from discord import Interaction

from innkeep_bot.ui.options import Cog, command
from innkeep_rules.systems.world import Explore

from .cards import feature


@feature.cog
class Farming(Cog):
    @command()
    async def farm(self, interaction: Interaction) -> None:
        """Tend the plots and animals where you are in the world."""
        await self.desk.play(interaction, Explore(page="farm"), private=True)
