from discord import Interaction

from innkeep_bot.slash import Cog, command
from innkeep_rules.systems.world import Explore

from .controls import feature


@feature.cog
class Shopping(Cog):
    @command()
    async def shop(self, interaction: Interaction) -> None:
        """Buy and sell where you are in the world, or find a shop."""
        await self.desk.play(interaction, Explore(page="shop"), private=True)
