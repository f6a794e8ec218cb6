"""Where discord.py connects: Discord itself, a proxy, or a loopback double."""

from discord.gateway import DiscordWebSocket
from discord.http import Route
from yarl import URL


def point_at(api_url: str | None, gateway_url: str | None) -> None:
    """Redirect every client in this process; call it before one starts. `None` changes nothing.

    A sharded client that is given no shard count asks the API for the gateway's address, and
    connects to that one instead.
    """
    if api_url:
        Route.BASE = api_url.rstrip("/")
    if gateway_url:
        DiscordWebSocket.DEFAULT_GATEWAY = URL(gateway_url)
