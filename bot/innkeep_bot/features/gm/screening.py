"""The /gm commands for what players must not all see. Each is answered privately."""

from typing import Literal

from discord import Interaction, app_commands
from discord.app_commands import Range

from innkeep_bot.slash import GroupCog, Name, Targets, Text, command, names
from innkeep_rules.systems import characters, screens


class Screening(GroupCog):
    @command(target="creature")
    async def inspect(self, interaction: Interaction, target: Name) -> None:
        """See any creature's sheet, true name and note, and get its numbers as a file.

        Args:
            target: Anyone in the game
        """
        await self.desk.play(interaction, characters.Inspect(target=target), private=True)

    @command(target="creature")
    async def note(self, interaction: Interaction, target: Name, text: Text = "") -> None:
        """Keep a note on a creature, which GMs see in /gm inspect.

        Args:
            target: Anyone in the game
            text: It replaces the old note. Leave it out to erase that
        """
        await self.desk.play(interaction, screens.KeepNote(target=target, text=text), private=True)

    @command()
    async def hide(self, interaction: Interaction, targets: Targets) -> None:
        """Hide monsters from the players until they attack or you reveal them."""
        await self.desk.play(interaction, screens.Hide(targets=names(targets)), private=True)

    @command()
    async def reveal(
        self, interaction: Interaction, targets: Targets, true_name: bool = False
    ) -> None:
        """Show the players hidden monsters.

        Args:
            true_name: Drop their false names too
        """
        intent = screens.Reveal(targets=names(targets), true_name=true_name)
        await self.desk.play(interaction, intent, private=True)

    @command(test="check")
    async def check(
        self,
        interaction: Interaction,
        test: Name,
        dc: Range[int, 1, 1000] | None = None,
        targets: Targets = "party",
        show: Literal["public", "private", "blind"] = "public",
    ) -> None:
        """Ask the party for a check or save, with a button for each.

        Args:
            test: Such as perception, or dex save
            dc: The number to meet, which only GMs see
            show: Private is for the roller and the GMs, and blind for the GMs alone
        """
        intent = screens.AskForCheck(test=test, dc=dc, targets=names(targets), show=show)
        await self.desk.play(interaction, intent, private=True)

    @command(speaker="creature")
    @app_commands.rename(speaker="as")
    async def say(self, interaction: Interaction, text: Text, speaker: Name = "") -> None:
        """Speak as someone in the story, or narrate.

        Args:
            text: What is said
            speaker: Any name
        """
        await self.desk.play(interaction, screens.Say(text=text, speaker=speaker), private=True)

    @command("set", target="creature")
    @app_commands.rename(alias="as")
    async def adjust(
        self,
        interaction: Interaction,
        target: Name,
        hp: Range[int, 1, 9999] | None = None,
        temp_hp: Range[int, 0, 9999] | None = None,
        max_hp: Range[int, 1, 9999] | None = None,
        ac: Range[int, 1, 40] | None = None,
        initiative: Range[int, -20, 99] | None = None,
        alias: Name = "",
    ) -> None:
        """Set a creature's Hit Points or Initiative, or a monster's AC or false name.

        Args:
            target: Anyone in the game
            hp: Its Hit Points. To drop it to 0, use /gm damage
            temp_hp: Its temporary Hit Points
            max_hp: A monster's maximum
            ac: A monster's Armor Class
            initiative: Its place in the fight
            alias: A false name for a monster
        """
        intent = screens.Adjust(
            target=target,
            hp=hp,
            temp_hp=temp_hp,
            max_hp=max_hp,
            ac=ac,
            initiative=initiative,
            alias=alias,
        )
        await self.desk.play(interaction, intent, private=True)
