"""What the bot must be allowed, and what breaks without each."""

from collections.abc import Iterator

import discord

_UNPROMPTED = "reminders, missed turns and expiring effects are not posted"
_AT_A_TABLE = {
    "view_channel": _UNPROMPTED,
    "send_messages": _UNPROMPTED,
    "send_messages_in_threads": f"in threads, {_UNPROMPTED}",
    "embed_links": "posts lose their cards",
    "attach_files": "maps, charts and exports cannot be sent",
}
_IN_THE_LOG = {
    "view_channel": "nothing is logged",
    "send_messages": "nothing is logged",
    "embed_links": "its entries cannot be shown",
    "attach_files": "long entries are lost",
}

PERMISSIONS = discord.Permissions(**dict.fromkeys(_AT_A_TABLE, True))


def lacking(interaction: discord.Interaction, log_channel: int | None) -> Iterator[str]:
    """A line for each that is missing here or in the log channel."""
    here = dict(_AT_A_TABLE)
    if isinstance(interaction.channel, discord.Thread):
        del here["send_messages"]
    yield from _lines(here, interaction.app_permissions, "here")
    if not (log_channel and interaction.guild):
        return
    if channel := interaction.guild.get_channel(log_channel):
        yield from _lines(
            _IN_THE_LOG, channel.permissions_for(interaction.guild.me), f"in <#{log_channel}>"
        )
    else:
        yield "**The log channel is gone**: nothing is logged until you pick another."


def _lines(needed: dict[str, str], held: discord.Permissions, where: str) -> Iterator[str]:
    for name, loss in needed.items():
        if not getattr(held, name):
            label = name.replace("_", " ").title().replace(" In ", " in ")
            yield f"**{label}** {where}: {loss}."
