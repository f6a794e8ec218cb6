import json

import pytest

from innkeep_bot.cli.bench.command import SERVE
from innkeep_bot.cli.bench.loopback import LoopbackDiscord
from tests.discord_requests import check_requests


class Hosted:
    """`innkeep serve` as a real process, against the loopback Discord."""

    def __init__(self, discord, bot):
        self.discord, self.bot = discord, bot
        self.channel = discord.server.channel
        self.gm = discord.server.member("GM", manage_server=True)
        self.player = discord.server.member("Player")

    async def slash(self, member, path, /, **options):
        options = {name.removesuffix("_"): value for name, value in options.items()}
        return await self.discord.slash(member, self.channel, path, **options)

    async def inspect(self, name):
        reply = await self.slash(self.gm, "gm inspect", target=name)
        assert reply.ephemeral
        return json.loads(reply.files[0].data)


@pytest.fixture(autouse=True)
def checked_requests(monkeypatch):
    """Of every loopback Discord that a test starts."""
    logs, start = [], LoopbackDiscord.start

    async def noted(discord):
        logs.append(discord.requests)
        await start(discord)

    monkeypatch.setattr(LoopbackDiscord, "start", noted)
    yield
    for requests in logs:
        check_requests(requests)


@pytest.fixture
async def hosted():
    async with LoopbackDiscord(servers=2, deadline=60) as discord:
        bot = await discord.launch(SERVE)
        yield Hosted(discord, bot)
        assert "Traceback" not in bot.log
