"""Keeping the buttons of one game from acting on the game that was restored in its place."""

from innkeep_bot.store import Server
from innkeep_rules.kernel import SERVER
from innkeep_rules.systems.custody import Restored


async def refuse_if_outdated(server: Server, message: int) -> None:
    """Discord's ids rise with time."""
    if not (state := server.state):
        async with server.lock:
            state = await server.loaded()
    state.get(Restored, SERVER).refuse_older(message)
