"""The /gm commands for what players must not all see."""

from discord import Interaction

from innkeep_bot.ui.options import GroupCog, Name, command
from innkeep_rules.systems import (
    characters,
)


class Screening(GroupCog):
    @command(target="creature")
    async def inspect(self, interaction: Interaction, target: Name) -> None:
        """Get any creature's numbers as a file.

        Args:
            target: Whose
        """
        await self.desk.play(interaction, characters.Inspect(target=target), private=True)
