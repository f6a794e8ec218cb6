from discord import Attachment, Interaction, app_commands
from discord.app_commands import Range

from innkeep_bot.slash import command
from innkeep_rules.grid import MOST_SIDE
from innkeep_rules.systems import atlas

from .cards import feature
from .editing import Editing
from .uploading import UploadMap

Squares = Range[int, 1, MOST_SIDE]
MapName = Range[str, 1, atlas.LONGEST_NAME]


@feature.cog
class Atlas(Editing, group_name="atlas", group_description="GM: bring in, lay and edit maps."):
    @command()
    async def upload(
        self,
        interaction: Interaction,
        file: Attachment,
        columns: Squares | None = None,
        name: MapName = "",
    ) -> None:
        """GM: save a map from a file, and look at it before using it.

        In a zip of several maps, `name` picks one. A map's paths reach only the other files of its
        zip.

        Args:
            file: An image, Universal VTT, Tiled JSON or TMX, or a zip of one with its art
            columns: For an image: how many squares it is across
            name: What to call it, if not the file's name
        """
        errand = UploadMap(file=file, columns=columns, name=name)
        await self.desk.play(interaction, errand, private=True)

    @command()
    async def blank(
        self, interaction: Interaction, columns: Squares, rows: Squares, fog: bool = False
    ) -> None:
        """GM: lay an empty grid here.

        Args:
            columns: Squares across
            rows: Squares down
            fog: Players see only what the party has seen
        """
        await self.desk.play(interaction, atlas.LayBlankMap(columns=columns, rows=rows, fog=fog))

    @command(saved="map")
    @app_commands.rename(saved="name")
    async def use(self, interaction: Interaction, saved: MapName, fog: bool = False) -> None:
        """GM: lay a saved map here, and put everyone on it.

        Args:
            saved: A map from /atlas list
            fog: Players see only what the party has seen
        """
        await self.desk.play(interaction, atlas.UseMap(name=saved, fog=fog))

    @command("list")
    async def list_maps(self, interaction: Interaction) -> None:
        """GM: see this server's saved maps."""
        await self.desk.play(interaction, atlas.ListMaps(), private=True)

    @command(saved="map")
    @app_commands.rename(saved="name")
    async def remove(self, interaction: Interaction, saved: MapName) -> None:
        """GM: delete a saved map.

        Args:
            saved: A map from /atlas list
        """
        await self.desk.play(interaction, atlas.RemoveMap(name=saved), private=True)

    @command(saved="map")
    @app_commands.rename(saved="name")
    async def save(
        self, interaction: Interaction, saved: MapName = "", replace: bool = False
    ) -> None:
        """GM: save this channel's map as it now is.

        Args:
            saved: What to call it, if not what it is called now
            replace: Write over a saved map of that name
        """
        await self.desk.play(interaction, atlas.SaveMap(name=saved, replace=replace), private=True)

    @command()
    async def clear(self, interaction: Interaction) -> None:
        """GM: put the map away, and play without one."""
        await self.desk.play(interaction, atlas.ClearMap())
