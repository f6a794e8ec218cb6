"""/sheet, and /char with its commands for the characters that a member has."""

from typing import Literal

from discord import Interaction, app_commands

from innkeep_bot.slash import Cog, Name, command
from innkeep_rules.systems import advancement, characters, rolling
from innkeep_rules.systems.powers import Fallback, SetOrder

from .cards import feature
from .growing import Growing
from .making import Making

_ORDERS = {"if it changes the outcome": "decisive"}


@feature.cog
class Sheets(Cog):
    @command(character="creature")
    async def sheet(self, interaction: Interaction, character: Name = "") -> None:
        """See a character's numbers, and everything that affects them.

        Args:
            character: Whose. Your own if you leave it out
        """
        await self.desk.play(interaction, characters.ShowSheet(name=character), private=True)


@feature.cog
class Characters(
    Making, Growing, group_name="char", group_description="Make and manage your characters."
):
    @command(reaction="reaction")
    async def tactics(
        self,
        interaction: Interaction,
        reaction: Name = "",
        order: Literal["always", "ask", "never", "if it changes the outcome"] | None = None,
        missed_turn: Fallback | None = None,
    ) -> None:
        """See or set your standing orders, for reactions and for turns that you miss.

        Args:
            reaction: Such as Shield or Opportunity Attack
            order: When to use it
            missed_turn: What to do if your time runs out or you are away. Nothing limited is spent
        """
        intent = SetOrder(
            power=reaction, order=_ORDERS.get(order or "", order), when_absent=missed_turn
        )
        await self.desk.play(interaction, intent, private=True)

    @command(macro="macro")
    @app_commands.rename(macro="name")
    async def macro(
        self,
        interaction: Interaction,
        macro: Name = "",
        dice: Name = "",
        remove: bool = False,
        actor: Name = "",
    ) -> None:
        """Keep a roll under a name for /roll, or list those that you have.

        Args:
            macro: One word, such as smite
            dice: Such as 2d8+3
            remove: Forget this one
        """
        intent = rolling.SetMacro(name=macro, dice=dice, remove=remove, actor=actor)
        await self.desk.play(interaction, intent, private=True)

    @command()
    async def export(self, interaction: Interaction, actor: Name = "") -> None:
        """Get your character as a file.

        It holds the build, XP, gear, coins, guilds and macros, but not what is in a chest or a
        machine. Another server checks it against its own content, but not for whether its level and
        scores were earned.
        """
        await self.desk.play(interaction, advancement.Export(actor=actor), private=True)

    @command("list")
    async def list_characters(self, interaction: Interaction) -> None:
        """See your characters on this server."""
        await self.desk.play(interaction, characters.ListCharacters(), private=True)

    @command(character="own")
    async def switch(self, interaction: Interaction, character: Name) -> None:
        """Play another of your characters.

        Args:
            character: One of yours
        """
        intent = characters.ListCharacters(switch_to=character)
        await self.desk.play(interaction, intent, private=True)

    @command(character="own")
    async def delete(self, interaction: Interaction, character: Name) -> None:
        """Delete one of your characters.

        Args:
            character: Its whole name
        """
        await self.desk.play(interaction, characters.DeleteCharacter(name=character))
