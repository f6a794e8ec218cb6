"""The /gm commands that hand things out."""

from discord import Interaction
from discord.app_commands import Range

from innkeep_bot.ui.options import GroupCog, Name, Text, command, names
from innkeep_rules.systems import (
    advancement,
    inventory,
)


class Giving(GroupCog):
    @command(item="item")
    async def give(
        self, interaction: Interaction, targets: Text, item: Name, count: Range[int, 1, 100_000] = 1
    ) -> None:
        """Give each target an item or coins.

        Args:
            item: An item, or coins such as 15 gp
            count: How many each
        """
        await self.desk.play(
            interaction, inventory.GiveItem(targets=names(targets), item=item, count=count)
        )

    @command()
    async def award(
        self,
        interaction: Interaction,
        targets: Text,
        xp: Range[int, 0, 10_000_000] = 0,
        each: bool = False,
        levels: Range[int, 0, 19] = 0,
        reason: Name = "",
    ) -> None:
        """Award XP, or leave to gain levels.

        Args:
            xp: Split among the targets
            each: Give every target that much instead
            levels: How many levels each may gain
            reason: What earned it
        """
        intent = advancement.Award(
            targets=names(targets), xp=xp, each=each, levels=levels, reason=reason
        )
        await self.desk.play(interaction, intent)
