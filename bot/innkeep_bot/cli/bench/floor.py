"""The `floor` yardstick: a bare discord.py process that answers /ping with one embed."""

import os
import sys
from urllib.parse import urlsplit

import discord

from innkeep_bot.talking.endpoints import point_at

ARGV = (sys.executable, "-m", "innkeep_bot.cli.bench.floor")
COMMAND = "ping"


class Floor(discord.AutoShardedClient):
    def __init__(self) -> None:
        super().__init__(intents=discord.Intents(guilds=True))
        self.tree = discord.app_commands.CommandTree(self)
        self.tree.command(name=COMMAND)(ping)

    async def setup_hook(self) -> None:
        await self.tree.sync()

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        """The loopback needs none of Discord's five seconds between shards."""


async def ping(interaction: discord.Interaction) -> None:
    """Answer with one embed."""
    await interaction.response.send_message(embed=discord.Embed(description="Pong"))


def loopback_url(setting: str) -> str:
    url = os.environ.get(setting, "")
    if urlsplit(url).hostname != "127.0.0.1":
        sys.exit(f"The floor runs only against a loopback Discord: {setting} must be on 127.0.0.1.")
    return url


def main() -> None:
    point_at(loopback_url("INNKEEP_DISCORD_API_URL"), loopback_url("INNKEEP_DISCORD_GATEWAY_URL"))
    Floor().run(os.environ.get("DISCORD_TOKEN", ""))


if __name__ == "__main__":
    main()
