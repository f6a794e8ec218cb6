from typing import Literal

from discord import Interaction

from innkeep_bot.slash import GroupCog, Name, command
from innkeep_rules.systems.tables import ListTables, RollOn, ShowTable

from .cards import feature

Show = Literal["public", "private"]


@feature.cog
class Tables(GroupCog, group_name="table", group_description="Roll on tables."):
    @command(table="table")
    async def roll(self, interaction: Interaction, table: Name, show: Show | None = None) -> None:
        """Roll on a table.

        Args:
            table: Its name
            show: Private is for your eyes, as a GM's own table is unless you say public
        """
        intent = RollOn(table=table, private=show and show == "private")
        await self.desk.play(interaction, intent, private=show == "private")

    @command(name="list")
    async def list_tables(self, interaction: Interaction) -> None:
        """See which tables there are."""
        await self.desk.play(interaction, ListTables(), private=True)

    @command(name="show", table="table")
    async def show_table(
        self, interaction: Interaction, table: Name, show: Show = "private"
    ) -> None:
        """See a table's rows.

        Args:
            table: Its name
            show: Public is for the whole channel
        """
        await self.desk.play(interaction, ShowTable(table=table), private=show == "private")
