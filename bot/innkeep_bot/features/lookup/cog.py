from typing import Literal

from discord import Interaction, app_commands

from innkeep_bot.slash import Cog, Name, command
from innkeep_bot.store import StoreError
from innkeep_rules.rulesets.d20 import D20

from .cards import LookUp, feature
from .own import shelf_of


@feature.cog
class Lookup(Cog):
    @command()
    async def lookup(
        self, interaction: Interaction, query: Name, show: Literal["private", "public"] = "private"
    ) -> None:
        """Read a spell, monster, item, feature, condition or rule.

        Class tables and sidebars are left out. The text of Telekinesis stops in mid-sentence, as it
        does in Innkeep's source.

        Args:
            query: Its name, or something close to it
            show: Public shows it to the table
        """
        await self.desk.play(interaction, LookUp(query=query), private=show == "private")

    @lookup.autocomplete("query")
    async def complete(
        self, interaction: Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        game = self.desk.game
        try:
            stock = await game.stock(game.servers[interaction.guild_id or 0])
        except StoreError:
            return []
        if not isinstance(stock.layer.catalogue.ruleset, D20):
            return []
        titles = (await shelf_of(stock)).search(typed)
        return [app_commands.Choice(name=title, value=title) for title in titles]
