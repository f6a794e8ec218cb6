from typing import Literal

from discord import Interaction, app_commands
from discord.app_commands import Range

from innkeep_bot.slash import Name, command
from innkeep_rules.systems import fights

from .cards import feature
from .preparing import Preparing

Pace = Literal["live", "play by post"] | None
Initiative = Literal["individual", "by side"] | None


def _pacing(pace: Pace, initiative: Initiative, deadline: str | None) -> fights.Pacing:
    return fights.Pacing(
        pace="post" if pace == "play by post" else pace,
        sides=initiative and initiative == "by side",
        deadline=deadline,
    )


@feature.cog
class Fight(Preparing, group_name="fight", group_description="Run a fight in this channel."):
    @command()
    async def start(
        self,
        interaction: Interaction,
        auto: bool = False,
        pace: Pace = None,
        initiative: Initiative = None,
        deadline: Name | None = None,
    ) -> None:
        """Start a fight. The bot plays the monsters unless a GM starts it.

        Args:
            auto: As a GM, leave the monsters to the bot
            pace: The server's usual one if you leave it out
            initiative: By side, a side's members act in any order
            deadline: How long each turn may take, such as 2m or 12h, or off
        """
        pacing = _pacing(pace, initiative, deadline)
        await self.desk.play(interaction, fights.StartFight(auto=auto, pacing=pacing))

    @command()
    async def pace(
        self,
        interaction: Interaction,
        pace: Pace = None,
        initiative: Initiative = None,
        deadline: Name | None = None,
    ) -> None:
        """See or change this fight's pace.

        Args:
            pace: Play by post has a deadline for each turn, and live has none unless you give one
            initiative: By side, a side's members act in any order
            deadline: How long each turn may take, such as 2m or 12h, or off
        """
        pacing = _pacing(pace, initiative, deadline)
        await self.desk.play(interaction, fights.SetPacing(pacing=pacing))

    @command(monster="monster")
    @app_commands.rename(alias="as")
    async def add(
        self,
        interaction: Interaction,
        monster: Name,
        count: Range[int, 1, 100] = 1,
        surprised: bool = False,
        hidden: bool = False,
        alias: Name = "",
    ) -> None:
        """Add monsters, and start a fight if there is none.

        Args:
            monster: Such as Goblin Warrior
            count: How many. 1 if you leave it out
            surprised: They have Disadvantage on Initiative or, in 2014, lose their first turn
            hidden: GM: players learn nothing of them until they attack or you reveal them
            alias: GM: a false name, which is all that players see
        """
        intent = fights.AddMonsters(
            monster=monster, count=count, surprised=surprised, hidden=hidden, alias=alias
        )
        await self.desk.play(interaction, intent, private=hidden or bool(alias))

    @command()
    async def join(
        self, interaction: Interaction, surprised: bool = False, actor: Name = ""
    ) -> None:
        """Roll Initiative and join the fight.

        Args:
            surprised: Roll with Disadvantage or, in 2014, lose your first turn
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
        """Leave a fight, from any channel, or, as a GM, take anyone out of it.

        Args:
            target: Who. Your own character if you leave it out
        """
        await self.desk.play(interaction, fights.RemoveFighter(target=target))

    @command()
    async def act(self, interaction: Interaction, group: bool = False) -> None:
        """GM: let the bot play this one turn.

        Args:
            group: And those of every monster of its kind, for the rest of this round
        """
        await self.desk.play(interaction, fights.LetBotPlay(group=group))

    @command()
    async def auto(self, interaction: Interaction) -> None:
        """GM: hand the monsters to the bot, or take them back."""
        await self.desk.play(interaction, fights.SetAuto())

    @command()
    async def end(self, interaction: Interaction) -> None:
        """End the fight. Wounds and effects stay."""
        await self.desk.play(interaction, fights.EndFight())
