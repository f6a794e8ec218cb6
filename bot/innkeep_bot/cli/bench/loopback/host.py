"""The double's own life: its port, its servers and the processes that it launches."""

import asyncio
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Self

from aiohttp import web

from .gateway import Gateway
from .messages import Message
from .process import BotProcess
from .rest import Rest
from .servers import Server
from .traffic import API, Fault, Request, Traffic
from .wire import Json

TOKEN = "loopback-token"
RATE_LIMIT = "100000000"
"""It refuses nothing, but a command still pays for being counted."""


class Host:
    def __init__(
        self, *, servers: int = 1, channels: int = 2, shards: int = 1, deadline: float = 3.0
    ) -> None:
        """`shards` is what /gateway/bot advises; `deadline` is the time for a first response."""
        self.servers = [Server(index, channels) for index in range(servers)]
        self.server = self.servers[0]
        self.api_url = ""
        self._traffic = Traffic(TOKEN)
        self.gateway = Gateway(TOKEN, self.servers, self._traffic.changed)
        self._rest = Rest(self.gateway, shards, deadline)
        self._rest.channels = {
            str(channel.id): channel for server in self.servers for channel in server.channels
        }
        self._bots: list[BotProcess] = []

    @property
    def commands(self) -> list[Json]:
        """The tree last synced. It outlives a bot process, as on Discord."""
        return self._rest.commands

    @property
    def syncs(self) -> int:
        return self._rest.syncs

    @property
    def posts(self) -> list[Message]:
        """Messages sent straight to a channel, not in reply, oldest first."""
        return self._rest.posts

    @property
    def requests(self) -> list[Request]:
        return self._traffic.requests

    async def __aenter__(self) -> Self:
        await self.start()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.stop()

    async def start(self) -> None:
        app = web.Application(client_max_size=25 * 2**20)
        app.router.add_get("/gateway", self.gateway.serve)
        app.router.add_get("/attachments/{id}", self._download)
        for method, path, endpoint in self._rest.routes():
            app.router.add_route(method, API + path, self._traffic.handler(endpoint))
        self._scratch = tempfile.TemporaryDirectory(prefix="innkeep-loopback-")
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        address = f"127.0.0.1:{self._runner.addresses[0][1]}"
        self.api_url = f"http://{address}{API}"
        self.gateway.url = f"ws://{address}/gateway"
        self._rest.uploads.url = f"http://{address}/attachments"

    async def stop(self) -> None:
        """Kill the processes launched here, free the port, and delete logs and default data."""
        for bot in self._bots:
            if bot.running:
                await bot.kill()
        await self._runner.cleanup()
        self._scratch.cleanup()

    async def launch(
        self, argv: Sequence[str], data_dir: Path | None = None, **settings: str
    ) -> BotProcess:
        """Start a bot and wait until it is ready. `settings` are environment variables."""
        scratch = Path(self._scratch.name)
        if data_dir is None:
            data_dir = Path(tempfile.mkdtemp(dir=scratch))
        usual = {"DISCORD_TOKEN": TOKEN, "INNKEEP_RATE_LIMIT": RATE_LIMIT}
        settings = usual | {"INNKEEP_DATA_DIR": str(data_dir)} | settings
        settings["INNKEEP_DISCORD_API_URL"] = self.api_url
        settings["INNKEEP_DISCORD_GATEWAY_URL"] = self.gateway.url
        bot = BotProcess(argv, settings, self.gateway, scratch / f"{len(self._bots)}.log")
        self._bots.append(bot)
        await bot.start()
        return bot

    def forget(self) -> None:
        """Drop the log and what was answered in public, so that a long run stays small."""
        self.requests.clear()
        for token, interaction in list(self._rest.interactions.items()):
            if (reply := interaction.original) and not (reply.ephemeral or interaction.deferred):
                del self._rest.interactions[token]
                self._rest.messages.pop(str(reply.id), None)

    def inject(self, fault: Fault) -> Fault:
        self._traffic.faults.append(fault)
        return fault

    async def until(self, condition: Callable[[], object], *, within: float = 60) -> None:
        """Wait for `condition`, which is tried after each request and gateway packet."""
        try:
            async with asyncio.timeout(within):
                await self._traffic.until(condition)
        except TimeoutError:
            raise TimeoutError(f"Still waiting after {within} s.{self._last_words()}") from None

    def _last_words(self) -> str:
        return "".join(f"\nThe bot's log ends:\n{bot.log[-4000:]}" for bot in self._bots)

    async def _download(self, request: web.Request) -> web.Response:
        if file := self._rest.uploads.files.get(request.match_info["id"]):
            return web.Response(body=file.data)
        raise web.HTTPNotFound
