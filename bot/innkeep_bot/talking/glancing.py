"""A look at a server's state, for checks that run before a command can be deferred."""

import asyncio
from contextlib import suppress

from discord import Interaction

from innkeep_bot.game import Game
from innkeep_bot.store import StoreError
from innkeep_bot.talking.background import in_background
from innkeep_bot.ui.sending import arrival_of
from innkeep_rules.kernel import State

PATIENCE = 1.0
"""Seconds from the interaction's arrival."""


async def glance(game: Game, interaction: Interaction) -> State | None:
    """None if it cannot be had in time. The command then goes on, and meets the same rule later."""
    server = game.servers[interaction.guild_id or 0]

    async def load() -> None:
        with suppress(StoreError):
            await game.options(server)

    if not server.state:
        left = arrival_of(interaction) + PATIENCE - asyncio.get_running_loop().time()
        await asyncio.wait([in_background(load())], timeout=left)
    return server.state
