"""/move, and /interact, which opens doors whether or not the Triggers module is on."""

from discord import Interaction

from innkeep_bot.slash import Cog, Name, command
from innkeep_rules.systems import traps
from innkeep_rules.systems.powers import Move

from .menus import feature


@feature.cog
class Moving(Cog):
    @command(to="place")
    async def move(
        self,
        interaction: Interaction,
        to: Name = "",
        preview: bool = False,
        actor: Name = "",
        override: bool = False,
    ) -> None:
        """Go to a square or a creature, back away or stand up.

        A large creature's square is its top left one. If someone is called D4, the square is `@D4`.

        Args:
            to: A square such as D4, a creature, a direction such as north 15, away, or stand
        """
        looking = preview or not to
        intent = Move(to=to, preview=looking, actor=actor, override=override)
        await self.desk.play(interaction, intent, private=looking)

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
