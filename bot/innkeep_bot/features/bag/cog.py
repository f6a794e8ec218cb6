from discord import Interaction
from discord.app_commands import Range

from innkeep_bot.slash import Name, command
from innkeep_rules.systems import inventory

from .cards import feature
from .loot import Sharing

Count = Range[int, 1, 100_000]


@feature.cog
class Bag(
    Sharing, group_name="bag", group_description="See, equip, give and trade what you carry."
):
    @command()
    async def show(self, interaction: Interaction, actor: Name = "") -> None:
        """See your gear and coins, and what lies on the ground here."""
        await self.desk.play(interaction, inventory.ShowBag(actor=actor), private=True)

    @command(item="carried")
    async def equip(
        self, interaction: Interaction, item: Name, actor: Name = "", override: bool = False
    ) -> None:
        """Wear or hold an item.

        Args:
            item: Something in your bag
        """
        await self.desk.play(
            interaction, inventory.Equip(item=item, actor=actor, override=override)
        )

    @command(item="carried")
    async def unequip(
        self, interaction: Interaction, item: Name, actor: Name = "", override: bool = False
    ) -> None:
        """Put an item back in the bag.

        Args:
            item: Something in your bag
        """
        intent = inventory.Equip(item=item, wear=False, actor=actor, override=override)
        await self.desk.play(interaction, intent)

    @command(item="carried")
    async def attune(
        self,
        interaction: Interaction,
        item: Name,
        end: bool = False,
        actor: Name = "",
        override: bool = False,
    ) -> None:
        """Attune to a magic item.

        Args:
            item: Something in your bag
            end: End the attunement instead
        """
        intent = inventory.Attune(item=item, end=end, actor=actor, override=override)
        await self.desk.play(interaction, intent)

    @command(item="carried", to="creature")
    async def give(
        self, interaction: Interaction, item: Name, to: Name, count: Count = 1, actor: Name = ""
    ) -> None:
        """Hand an item or coins to someone here.

        Args:
            item: An item, or coins such as 15 gp
            to: Who gets it
            count: How many. 1 if you leave it out
        """
        await self.desk.play(
            interaction, inventory.Hand(item=item, to=to, count=count, actor=actor)
        )

    @command(item="carried")
    async def drop(
        self, interaction: Interaction, item: Name, count: Count = 1, actor: Name = ""
    ) -> None:
        """Leave an item or coins on the ground in this channel.

        Args:
            item: An item, or coins such as 15 gp
            count: How many. 1 if you leave it out
        """
        await self.desk.play(interaction, inventory.Drop(item=item, count=count, actor=actor))

    @command(item="ground")
    async def take(
        self, interaction: Interaction, item: Name, count: Count = 1, actor: Name = ""
    ) -> None:
        """Pick up an item or coins from the ground.

        Args:
            item: An item, or coins such as 15 gp
            count: How many. 1 if you leave it out
        """
        await self.desk.play(interaction, inventory.Take(item=item, count=count, actor=actor))
