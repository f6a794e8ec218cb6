from typing import Literal

from discord import Attachment, Interaction, app_commands
from discord.app_commands import Choice, Range

from innkeep_bot.ui.options import GroupCog, Name, Targets, command, names
from innkeep_rules.grid import MOST_SIDE
from innkeep_rules.kernel import choose
from innkeep_rules.systems import atlas

from .cards import TERRAINS, feature
from .uploading import UploadMap

Squares = Range[int, 1, MOST_SIDE]
MapName = Range[str, 1, atlas.LONGEST_NAME]


@feature.cog
class Atlas(GroupCog, group_name="atlas", group_description="GM: bring in, lay and edit maps."):
    @command()
    async def upload(
        self,
        interaction: Interaction,
        file: Attachment,
        columns: Squares | None = None,
        name: MapName = "",
    ) -> None:
        """GM: save a map from a file, and look at it before using it.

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
            saved: Which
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
            saved: Which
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

    @command()
    @app_commands.choices(terrain=[Choice(name=name, value=name) for name in TERRAINS.values()])
    async def paint(self, interaction: Interaction, squares: Name, terrain: str) -> None:
        """GM: change the ground.

        Args:
            squares: Such as C4, or B2:F6, or A1, C3:D4
            terrain: What they become
        """
        kind = choose(terrain, {name: each for each, name in TERRAINS.items()}, "terrain")
        await self.desk.play(interaction, atlas.Paint(squares=squares, terrain=kind), private=True)

    @command()
    async def wall(
        self,
        interaction: Interaction,
        squares: Name,
        side: atlas.Side,
        change: Literal["add", "remove"] = "add",
    ) -> None:
        """GM: build or remove a wall along squares.

        Args:
            squares: Such as C4, or B2:F6
            side: Which edge of them. All goes right around, as for a room
            change: Add, unless you say otherwise
        """
        intent = atlas.EditWalls(part="wall", change=change, squares=squares, side=side)
        await self.desk.play(interaction, intent, private=True)

    @command()
    async def door(
        self,
        interaction: Interaction,
        squares: Name,
        side: atlas.Side | None = None,
        change: atlas.WallChange = "add",
        locked: bool = False,
        secret: bool = False,
    ) -> None:
        """GM: add a door, or open, shut, lock, hide or remove one.

        Args:
            squares: The square beside it, such as C4
            side: Which edge of that square. A new door needs it
            change: Add, unless you say otherwise
            locked: For a new door
            secret: For a new door: players take it for a wall
        """
        intent = atlas.EditWalls(
            part="door", change=change, squares=squares, side=side, locked=locked, secret=secret
        )
        await self.desk.play(interaction, intent, private=True)

    @command()
    async def start(self, interaction: Interaction, square: Name) -> None:
        """GM: set where the party comes onto this map.

        Args:
            square: Such as C4
        """
        await self.desk.play(interaction, atlas.SetStart(square=square), private=True)

    @command()
    async def place(self, interaction: Interaction, targets: Targets, square: Name) -> None:
        """GM: put creatures on a square. It costs no movement and springs nothing.

        Args:
            square: Such as C4. Those with no room there go beside it
        """
        intent = atlas.Place(targets=names(targets), square=square)
        await self.desk.play(interaction, intent, private=True)

    @command()
    async def fog(
        self, interaction: Interaction, change: atlas.FogChange, squares: Name = ""
    ) -> None:
        """GM: turn the fog on or off, or reveal or hide squares.

        Args:
            change: What to do
            squares: To reveal or hide, such as B2:F6
        """
        intent = atlas.ChangeFog(change=change, squares=squares)
        await self.desk.play(interaction, intent, private=True)
