"""The /gm commands that hand things out."""

from discord import Attachment, Interaction
from discord.app_commands import Range

from innkeep_bot.features.advancement import ReadBalances
from innkeep_bot.slash import GroupCog, Name, Targets, command, names
from innkeep_rules.systems import advancement, inventory, pools


class Giving(GroupCog):
    @command(item="item")
    async def give(
        self,
        interaction: Interaction,
        targets: Targets,
        item: Name,
        count: Range[int, 1, 100_000] = 1,
        remove: bool = False,
        reason: Name = "",
    ) -> None:
        """Give each target an item or coins.

        Args:
            item: An item, or coins such as 15 gp
            count: How many each
            remove: Take it from each instead, as for a purchase or a fine
            reason: Why, for the ledger
        """
        intent = inventory.GiveItem(
            targets=names(targets), item=item, count=count, remove=remove, reason=reason
        )
        await self.desk.play(interaction, intent)

    @command()
    async def award(
        self,
        interaction: Interaction,
        targets: Targets,
        xp: Range[int, -10_000_000, 10_000_000] = 0,
        coin: Name = "",
        each: bool = False,
        levels: Range[int, 0, 19] = 0,
        reason: Name = "",
    ) -> None:
        """Award XP, coin, or leave to gain levels.

        What does not divide goes to the first named. XP is taken back only as far as the start of a
        character's level.

        Args:
            xp: Split among the targets. Below 0 it takes XP back
            coin: Split among the targets, such as 120 gp 5 sp
            each: Give every target that much instead
            levels: How many levels each may gain
            reason: What earned it
        """
        intent = advancement.Award(
            targets=names(targets), xp=xp, coin=coin, each=each, levels=levels, reason=reason
        )
        await self.desk.play(interaction, intent)

    @command()
    async def balances(self, interaction: Interaction, file: Attachment) -> None:
        """Set characters' XP and gold from a spreadsheet, after a preview.

        Args:
            file: CSV or .xlsx, with columns headed Character, XP and Gold
        """
        await self.desk.play(interaction, ReadBalances(file=file), private=True)

    @command(pool="pool")
    async def slots(
        self,
        interaction: Interaction,
        targets: Targets,
        pool: Name = pools.ALL_SLOTS,
        change: Range[int, -1000, 1000] | None = None,
    ) -> None:
        """Restore or spend spell slots, Hit Dice, charges or other uses.

        Args:
            pool: A slot level, a name such as Rage, or Everything. All spell slots if left out
            change: Such as 2 to restore two, or -1 to spend one. A full refill if left out
        """
        intent = pools.AdjustPools(targets=names(targets), pool=pool, by=change)
        await self.desk.play(interaction, intent)
