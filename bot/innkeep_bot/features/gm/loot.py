"""The /gm commands of the Loot module."""

from discord import Interaction
from discord.app_commands import Range

from innkeep_bot.slash import GroupCog, Name, command
from innkeep_rules.systems import loot


class Looting(GroupCog):
    @command("loot", items="new goods")
    async def drop_loot(
        self,
        interaction: Interaction,
        items: Range[str, 1, 4000] = "",
        coin: Name = "",
        name: Name = "",
    ) -> None:
        """Put out treasure for the players to claim.

        Args:
            items: With commas between them, such as Longsword, 20 arrows
            coin: Such as 120 gp
            name: Where it was found, for the card and the ledger
        """
        await self.desk.play(interaction, loot.DropLoot(items=items, coin=coin, name=name))

    @command()
    async def party(self, interaction: Interaction, name: Range[str, 1, 40]) -> None:
        """Name the party that plays here. Channels with the same party share a stash.

        The shared stash takes in what each channel's held, and outlasts a deleted channel.

        Args:
            name: A new name, or that of a party from another channel
        """
        await self.desk.play(interaction, loot.NameParty(name=name))
