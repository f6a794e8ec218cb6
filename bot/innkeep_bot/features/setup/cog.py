import asyncio

import discord
from discord import Interaction, app_commands

from innkeep_bot.features.rulesets import WeighSwitch
from innkeep_bot.slash import Cog, Name, command
from innkeep_content import rulesets
from innkeep_rules.kernel import suggest
from innkeep_rules.systems.settings import Configure

from . import time_zones
from .cards import feature


@feature.cog
class Setup(Cog):
    @command()
    async def setup(
        self,
        interaction: Interaction,
        gm_role: discord.Role | None = None,
        log_channel: discord.TextChannel | None = None,
        ruleset: Name = "",
        quiet_hours: Name | None = None,
        time_zone: Name | None = None,
        turn_time: Name | None = None,
        reaction_wait: Name | None = None,
    ) -> None:
        """GM: see or change this server's settings.

        Quiet hours follow daylight saving. If the zone's law changes, give `time_zone` again.

        Args:
            gm_role: Members with this role are GMs, as is anyone with Manage Server
            log_channel: Where to keep a copy of what GMs do
            ruleset: The rules to play by. You are shown what would change first
            quiet_hours: When play-by-post deadlines stand still, such as 23:00-08:00, or off
            time_zone: Of the quiet hours, such as Europe/London
            turn_time: How long a play-by-post turn may take, such as 12h or 2d
            reaction_wait: How long a reaction waits for an answer, such as 60s or 12h
        """
        now, zone = int(self.desk.game.clock()), None
        if time_zone:
            zone = await asyncio.to_thread(time_zones.time_zone, time_zone, now)
        intent = Configure(
            gm_role=gm_role and gm_role.id,
            log_channel=log_channel and log_channel.id,
            quiet_hours=quiet_hours,
            zone=zone,
            turn_time=turn_time,
            reaction_wait=reaction_wait,
        )
        if ruleset:
            await self.desk.play(
                interaction, WeighSwitch(ruleset=ruleset, after=intent), private=True
            )
        else:
            await self.desk.play(interaction, intent, private=True)

    @setup.autocomplete("ruleset")
    async def complete_ruleset(
        self, _interaction: Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        found = suggest(typed, [each.title for each in rulesets().values()])
        return [app_commands.Choice(name=name, value=name) for name in found]

    @setup.autocomplete("time_zone")
    async def complete(
        self, _interaction: Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        found = suggest(typed.replace("_", " "), await asyncio.to_thread(time_zones.zone_names))
        return [app_commands.Choice(name=name, value=name) for name in found]
