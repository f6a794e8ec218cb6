from discord import Interaction
from discord.app_commands import Range

from innkeep_bot.slash import Cog, Text, command, names
from innkeep_rules.systems.inbox import LONGEST_WHISPER, ReadInbox, Whisper

from .cards import feature


@feature.cog
class Inbox(Cog):
    @command()
    async def inbox(self, interaction: Interaction) -> None:
        """Read your whispers and, as a GM, your alerts."""
        await self.desk.play(interaction, ReadInbox(), private=True)

    @command(to="targets")
    async def whisper(
        self,
        interaction: Interaction,
        text: Range[str, 1, LONGEST_WHISPER],
        to: Text = "",
        quietly: bool = False,
    ) -> None:
        """Tell the GMs something in secret or, as a GM, tell players.

        Args:
            text: What to say
            to: GM: characters, with commas between them, or party
            quietly: Post no notice here. It shows on their /play
        """
        intent = Whisper(text=text, to=names(to), quietly=quietly)
        await self.desk.play(interaction, intent, private=True)
