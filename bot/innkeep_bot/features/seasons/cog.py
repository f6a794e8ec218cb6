from discord import Interaction

from innkeep_bot.slash import Cog, command
from innkeep_rules.systems.seasons import ShowCalendar

from .cards import feature


@feature.cog
class Almanac(Cog):
    @command()
    async def world(self, interaction: Interaction) -> None:
        """See the world's date, season and weather."""
        await self.desk.play(interaction, ShowCalendar(), private=True)
