from discord import Interaction, Member

from innkeep_bot.slash import Cog, Name, command
from innkeep_rules.kernel import Refused
from innkeep_rules.systems.pace import SetAway

from .cards import feature


@feature.cog
class Away(Cog):
    @command(character="creature")
    async def away(
        self, interaction: Interaction, lend_to: Member | None = None, character: Name = ""
    ) -> None:
        """Tell fights not to wait for you or, if you are away, that you are back.

        Args:
            lend_to: Who plays your characters until you are back
            character: GM: do it for this character's player
        """
        if lend_to and lend_to.bot:
            raise Refused("Lend to a person. With no lend_to, your standing order is followed.")
        intent = SetAway(lend_to=lend_to and lend_to.id, character=character)
        await self.desk.play(interaction, intent)
