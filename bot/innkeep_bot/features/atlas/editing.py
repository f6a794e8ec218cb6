"""The /atlas commands that change the map on the table."""

from typing import Literal

from discord import Interaction, app_commands
from discord.app_commands import Choice

from innkeep_bot.slash import GroupCog, Name, Targets, command, names
from innkeep_rules.kernel import choose
from innkeep_rules.systems import atlas

from .cards import TERRAINS


class Editing(GroupCog):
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

        It replaces any wall or door within half a square of that edge, so an imported wall that is
        off the grid can be breached too.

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

        It cannot hide what the party can see now.

        Args:
            change: On and off are for the whole map. Reveal and hide take squares
            squares: To reveal or hide, such as B2:F6
        """
        intent = atlas.ChangeFog(change=change, squares=squares)
        await self.desk.play(interaction, intent, private=True)
