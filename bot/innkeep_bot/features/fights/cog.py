from discord import Interaction
from discord.app_commands import Range

from innkeep_bot.ui.options import Name, command
from innkeep_rules.systems import fights

from .cards import feature
from .rating import Rating


@feature.cog
class Fight(Rating, group_name="fight", group_description="Run a fight in this channel."):
    @command()
    async def start(self, interaction: Interaction, auto: bool = False) -> None:
        """Start a fight. The bot plays the monsters unless a GM starts it.

        Args:
            auto: As a GM, leave the monsters to the bot
        """
        await self.desk.play(interaction, fights.StartFight(auto=auto))

    @command(monster="monster")
    async def add(
        self,
        interaction: Interaction,
        monster: Name,
        count: Range[int, 1, 100] = 1,
        surprised: bool = False,
    ) -> None:
        """Add monsters.

        Args:
            monster: Which kind
            count: How many
            surprised: They roll Initiative with Disadvantage
        """
        intent = fights.AddMonsters(monster=monster, count=count, surprised=surprised)
        await self.desk.play(interaction, intent)

    @command()
    async def join(
        self, interaction: Interaction, surprised: bool = False, actor: Name = ""
    ) -> None:
        """Roll Initiative and join the fight.

        Args:
            surprised: Roll with Disadvantage
        """
        await self.desk.play(interaction, fights.JoinFight(surprised=surprised, actor=actor))

    @command()
    async def next(self, interaction: Interaction) -> None:
        """End this turn, or begin the first."""
        await self.desk.play(interaction, fights.NextTurn())

    @command()
    async def order(self, interaction: Interaction) -> None:
        """See who is in the fight, and how they fare."""
        await self.desk.play(interaction, fights.ShowOrder(), private=True)

    @command(target="creature")
    async def remove(self, interaction: Interaction, target: Name = "") -> None:
        """Leave the fight or, as a GM, take anyone out of it.

        Args:
            target: Who. Your own character if you leave it out
        """
        await self.desk.play(interaction, fights.RemoveFighter(target=target))

    @command()
    async def act(self, interaction: Interaction) -> None:
        """GM: let the bot play this one turn."""
        await self.desk.play(interaction, fights.LetBotPlay())

    @command()
    async def auto(self, interaction: Interaction) -> None:
        """GM: hand the monsters to the bot, or take them back."""
        await self.desk.play(interaction, fights.SetAuto())

    @command()
    async def end(self, interaction: Interaction) -> None:
        """End the fight. Wounds and effects stay."""
        await self.desk.play(interaction, fights.EndFight())
