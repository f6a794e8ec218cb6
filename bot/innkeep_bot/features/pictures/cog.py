from typing import Literal

from discord import Interaction

from innkeep_bot.slash import Cog, Name, command
from innkeep_rules.systems.maps import ShowMap

from .cards import feature


@feature.cog
class Pictures(Cog):
    @command("map", at="creature")
    async def show_map(
        self,
        interaction: Interaction,
        at: Name = "",
        whole: bool = False,
        show: Literal["private", "public"] = "private",
    ) -> None:
        """See the map, as a picture and in words.

        Args:
            at: A square or a creature to look at, in place of the action
            whole: All of the map, however small that makes it
            show: Public shows the table the players' view, even for a GM
        """
        await self.desk.play(interaction, ShowMap(at=at, whole=whole), private=show == "private")
