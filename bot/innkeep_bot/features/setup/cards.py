import discord
from discord import Interaction

from innkeep_bot.ui.card import Card
from innkeep_bot.ui.features import Feature, Press
from innkeep_bot.ui.options import Cog, Name, command
from innkeep_bot.ui.words import length
from innkeep_rules.kernel import Intent
from innkeep_rules.systems.settings import Configure, Configured, Paused

feature = Feature()

ROLE_MENU, CHANNEL_MENU = 6, 8


@feature.cog
class Setup(Cog):
    @command()
    async def setup(
        self,
        interaction: Interaction,
        gm_role: discord.Role | None = None,
        log_channel: discord.TextChannel | None = None,
        reaction_wait: Name | None = None,
    ) -> None:
        """GM: see or change this server's settings.

        Args:
            gm_role: Members with this role are GMs, as is anyone with Manage Server
            log_channel: Where to keep a copy of what GMs do
            reaction_wait: How long a reaction waits for an answer, such as 60s or 12h
        """
        intent = Configure(
            gm_role=gm_role and gm_role.id,
            log_channel=log_channel and log_channel.id,
            reaction_wait=reaction_wait,
        )
        await self.desk.play(interaction, intent, private=True)


@feature.control("setting", private=True, in_place=True)
def set_id(press: Press, setting: str) -> Intent:
    return Configure.model_validate({setting: press.values[0] if press.values else 0})


@feature.draws
def configured(card: Card, event: Configured) -> None:
    role, channel = event.staff.gm_role, event.staff.log_channel
    lines = [
        f"**GMs**: anyone with Manage Server{f', and <@&{role}>' if role else ''}",
        f"**Log channel**: {f'<#{channel}>' if channel else 'none'}",
        f"**Reactions wait** {length(event.options.reaction_wait)}",
        f"**Rules**: {event.ruleset}",
    ]
    card.show("Settings", lines)
    card.offer(
        set_id.picker(ROLE_MENU, "GM role", role and {"id": str(role), "type": "role"}, "gm_role")
    )
    chosen = channel and {"id": str(channel), "type": "channel"}
    card.offer(
        set_id.picker(CHANNEL_MENU, "Log channel", chosen, "log_channel") | {"channel_types": [0]}
    )


@feature.draws
def paused(card: Card, event: Paused) -> None:
    card.say(
        "⏸️ The game is paused, and its clocks with it." if event.paused else "▶️ The game goes on."
    )
