from discord import Interaction

from innkeep_bot.slash import Cog, command
from innkeep_rules.systems.world import Explore

from .cards import feature


@feature.cog
class Crafting(Cog):
    @command()
    async def craft(self, interaction: Interaction) -> None:
        """Make things and improve tools where you are in the world, or find a workbench."""
        await self.desk.play(interaction, Explore(page="craft"), private=True)
