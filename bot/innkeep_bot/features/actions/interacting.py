"""/interact, which opens doors whether or not the Triggers module is on."""

from discord import Interaction

from innkeep_bot.ui.options import Cog, Name, command
from innkeep_rules.systems import traps

from .menus import feature


@feature.cog
class Interacting(Cog):
    @command(thing="thing")
    async def interact(
        self, interaction: Interaction, thing: Name = "", actor: Name = "", override: bool = False
    ) -> None:
        """Open or shut a door, or handle something within reach.

        Args:
            thing: A square next to you, door, or a thing such as lever
        """
        await self.desk.play(
            interaction, traps.Interact(thing=thing, actor=actor, override=override)
        )
