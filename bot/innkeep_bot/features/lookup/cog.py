from typing import Literal

from discord import Interaction, app_commands

from innkeep_bot.ui.options import Cog, Name, command

from .cards import feature, found
from .shelf import shelf


@feature.cog
class Lookup(Cog):
    @command()
    async def lookup(
        self, interaction: Interaction, query: Name, show: Literal["private", "public"] = "private"
    ) -> None:
        """Read a spell, monster, item, feature, condition or rule.

        Args:
            query: Its name, or something close to it
            show: Public shows it to the table
        """
        await self.desk.show(interaction, found(query), private=show == "private")

    @lookup.autocomplete("query")
    async def complete(self, _: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        titles = (await shelf()).search(typed)
        return [app_commands.Choice(name=title, value=title) for title in titles]
