from discord import Interaction

from innkeep_bot.slash import Cog, Name, command

from .reading import ReadLedger, View, feature


@feature.cog
class Ledger(Cog):
    @command(of="account")
    async def ledger(self, interaction: Interaction, of: Name = "", show: View = "changes") -> None:
        """See every change to XP, coin and items, or the totals, or export them.

        Undo adds lines that reverse a change. Ammunition is booked once a fight is over, and what
        goes into a chest or a machine counts as leaving the bag. In the files, coin is in gp, times
        are in UTC, and text that a spreadsheet could take for a formula starts with an apostrophe.

        Args:
            of: A character, or stash. If left out, all of yours or, for a GM, the whole server
            show: The changes, newest first; what each has now; or both as CSV files
        """
        intent = ReadLedger(of=of, view=show, server=interaction.guild)
        await self.desk.play(interaction, intent, private=True)
