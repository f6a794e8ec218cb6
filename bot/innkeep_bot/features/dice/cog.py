import asyncio
from typing import Literal

from discord import Interaction
from discord.app_commands import Range

from innkeep_bot.slash import Cog, Name, Text, command
from innkeep_rules.systems.rolling import RollDice

from .cards import feature
from .odds import odds_card


@feature.cog
class Dice(Cog):
    @command(dice="test")
    async def roll(
        self,
        interaction: Interaction,
        dice: Text,
        show: Literal["public", "private", "blind"] = "public",
        dc: Range[int, 1, 1000] | None = None,
        actor: Name = "",
    ) -> None:
        """Roll dice, a skill or a save.

        Args:
            dice: Such as 1d20+5 adv, 6x 4d6dl1, stealth, or dex save
            show: Private is for your eyes, and blind for a GM's alone
            dc: The number to meet
        """
        intent = RollDice(
            dice=dice, blind=show == "blind", private=show == "private", dc=dc, actor=actor
        )
        await self.desk.play(interaction, intent, private=intent.private)

    @command()
    async def odds(self, interaction: Interaction, dice: Text, target: int | None = None) -> None:
        """See the exact odds of a roll.

        Args:
            dice: Such as 8d6, or 1d20+5 adv
            target: Also show the chance of this or more
        """
        self.desk.limits.count_labour(interaction.user.id)
        card = asyncio.to_thread(odds_card, dice, target)
        await self.desk.show(interaction, card, private=False)
