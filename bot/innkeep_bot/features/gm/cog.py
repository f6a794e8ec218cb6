"""/gm, with its commands for time and light."""

from typing import Literal

from discord import Interaction

from innkeep_bot.slash import Name, Targets, Text, command, names
from innkeep_bot.ui.features import Feature
from innkeep_rules.systems import light, rests, settings

from .afflicting import Afflicting
from .giving import Giving
from .loot import Looting
from .screening import Screening
from .world import Overseeing

feature = Feature()


@feature.cog
class Gm(
    Afflicting,
    Giving,
    Looting,
    Overseeing,
    Screening,
    group_name="gm",
    group_description="GM: deal damage, lay effects, hand things out and keep secrets.",
):
    @command(ends="effect")
    async def rest(
        self,
        interaction: Interaction,
        kind: Literal["short", "long"],
        targets: Targets = "party",
        ends: Text = "",
        interrupted_after: Name = "",
        wait: bool = False,
        override: bool = False,
    ) -> None:
        """Give the party, or some of it, a rest.

        Args:
            kind: An hour, or a night
            ends: Conditions that it cures, with commas between them
            interrupted_after: Such as 3 hours, if something cuts it short
            wait: If it is too soon to rest, let the time pass first
        """
        intent = rests.GrantRest(
            kind=kind,
            targets=names(targets),
            ends=names(ends),
            interrupted_after=interrupted_after,
            wait=wait,
            override=override,
        )
        await self.desk.play(interaction, intent)

    @command()
    async def time(
        self, interaction: Interaction, duration: Name, targets: Targets = "party"
    ) -> None:
        """Let story time pass.

        Args:
            duration: Such as 10 minutes, or 2 days
        """
        await self.desk.play(interaction, rests.PassTime(duration=duration, targets=names(targets)))

    @command()
    async def pause(self, interaction: Interaction) -> None:
        """Stop every clock on this server, or start them again."""
        await self.desk.play(interaction, settings.Pause())

    @command()
    async def light(self, interaction: Interaction, level: light.Ambience) -> None:
        """Set the light in this channel. Torches, spells and Darkvision then count.

        Args:
            level: The light before any that creatures bring
        """
        await self.desk.play(interaction, light.SetLight(ambience=level))
