from discord import Interaction, app_commands

from innkeep_bot.slash import GroupCog, Name, command
from innkeep_rules.systems import adventures

from .gathering import feature


@feature.cog
class Adventure(GroupCog, group_name="adventure", group_description="Play with the bot as GM."):
    @command(name="start", adventure="adventure")
    async def start(self, interaction: Interaction, adventure: Name = "", wait: Name = "") -> None:
        """Gather one to six players for an adventure in this channel.

        Args:
            adventure: Which one, if this server has several
            wait: How long a vote stays open after the first voice, such as 3m or 12h
        """
        await self.desk.play(interaction, adventures.StartAdventure(name=adventure, wait=wait))

    @command()
    async def status(self, interaction: Interaction) -> None:
        """See the present scene again. A GM outside the party also sees its notes."""
        await self.desk.play(interaction, adventures.ShowAdventure(), private=True)

    @command(character_class="pregen")
    @app_commands.rename(character_class="class")
    async def join(self, interaction: Interaction, character_class: Name = "") -> None:
        """Join the adventure here. Once it has begun, one of the party lets you in.

        Args:
            character_class: For a new character, in place of your own
        """
        name = interaction.user.display_name
        intent = adventures.AskToJoin(character_class=character_class, name=name)
        await self.desk.play(interaction, intent)

    @command()
    async def leave(self, interaction: Interaction) -> None:
        """Drop out. The others play on."""
        await self.desk.play(interaction, adventures.LeaveAdventure())

    @command()
    async def stop(self, interaction: Interaction) -> None:
        """End the adventure for everyone, as its host or a GM."""
        await self.desk.play(interaction, adventures.StopAdventure())

    @command()
    async def takeover(self, interaction: Interaction) -> None:
        """GM: run the story and the monsters yourself from here."""
        await self.desk.play(interaction, adventures.HandOver(to_gm=True))

    @command()
    async def handback(self, interaction: Interaction) -> None:
        """GM: let the bot carry on."""
        await self.desk.play(interaction, adventures.HandOver(to_gm=False))

    @command(scene="scene")
    async def jump(self, interaction: Interaction, scene: Name) -> None:
        """GM: go to any scene, ending a fight if there is one.

        It needs no takeover. The scene is told with its effects and rewards, and any map or
        triggers that you added are cleared.

        Args:
            scene: Its key in the adventure's file
        """
        await self.desk.play(interaction, adventures.Jump(scene=scene))
