"""The /bag commands for what a party finds, keeps and swaps."""

from discord import Interaction, app_commands

from innkeep_bot.slash import GroupCog, Name, Text, command
from innkeep_rules.systems import loot


class Sharing(GroupCog):
    @command(put="own goods", take="stashed goods")
    async def stash(
        self, interaction: Interaction, put: Text = "", take: Text = "", actor: Name = ""
    ) -> None:
        """See the party's stash, put things in, or take them out.

        Args:
            put: Items and coins, such as 2 Daggers, 15 gp
            take: Items and coins, such as 2 Daggers, 15 gp
        """
        if put or take:
            await self.desk.play(interaction, loot.UseStash(put=put, take=take, actor=actor))
        else:
            await self.desk.play(interaction, loot.ShowStash(), private=True)

    @command(partner="creature", give="own goods")
    @app_commands.rename(partner="with")
    async def trade(
        self,
        interaction: Interaction,
        partner: Name,
        give: Text | None = None,
        get: Text | None = None,
        actor: Name = "",
    ) -> None:
        """Offer a trade, or change its terms. Both sides must confirm.

        A side that is left out stays as it is. An item arrives unequipped and unattuned, with the
        charges that it had. A cursed item cannot leave someone who is attuned to it.

        Args:
            partner: The other character
            give: What you put up, such as 2 Daggers, 15 gp, or nothing
            get: What you ask for
        """
        intent = loot.OfferTrade(partner=partner, give=give, get=get, actor=actor)
        await self.desk.play(interaction, intent)

    @command("loot")
    async def show_loot(self, interaction: Interaction) -> None:
        """Show the loot that waits to be claimed here."""
        await self.desk.play(interaction, loot.ShowLoot())
