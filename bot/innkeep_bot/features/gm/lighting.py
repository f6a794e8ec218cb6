"""The /gm command for how well lit a place is."""

from discord import Interaction

from innkeep_bot.ui.options import GroupCog, command
from innkeep_rules.systems import light


class Lighting(GroupCog):
    @command()
    async def light(self, interaction: Interaction, level: light.Ambience) -> None:
        """Set the light in this channel. Torches, spells and Darkvision then count.

        Args:
            level: The light before any that creatures bring
        """
        await self.desk.play(interaction, light.SetLight(ambience=level))
