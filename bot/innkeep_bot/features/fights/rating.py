"""The /fight commands that weigh an encounter."""

from discord import Interaction

from innkeep_bot.ui.options import GroupCog, command
from innkeep_rules.systems import fights


class Rating(GroupCog):
    @command()
    async def rate(self, interaction: Interaction) -> None:
        """GM: compare the monsters with the party's XP budget."""
        await self.desk.play(interaction, fights.RateFight(), private=True)
