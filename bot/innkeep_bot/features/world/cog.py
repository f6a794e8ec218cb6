from discord import Interaction

from innkeep_bot.slash import Cog, Name, command
from innkeep_rules.systems.world import Explore

from .controls import feature


@feature.cog
class Exploring(Cog):
    @command(to="place")
    async def explore(self, interaction: Interaction, to: Name = "") -> None:
        """Play in the world between games, on a card of your own.

        Args:
            to: A place that you know, to travel to
        """
        await self.desk.play(interaction, Explore(to=to), private=True)
