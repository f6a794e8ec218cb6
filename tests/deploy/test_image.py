"""The real image, which deploy/check-image.sh builds and names."""

import asyncio
import json
import os
import subprocess
from pathlib import Path

import psutil
import pytest

from innkeep_bot.cli.bench.loopback import LoopbackDiscord
from innkeep_bot.cli.bench.loopback.host import TOKEN

IMAGE = os.environ.get("IMAGE_UNDER_TEST")
USER = 10001

pytestmark = pytest.mark.skipif(not IMAGE, reason="`make image` builds the image and runs this")


def buildah(*arguments):
    return subprocess.check_output(["buildah", *arguments], text=True).strip()


class Container:
    """Its volume is the one that the image declares, which buildah keeps outside its root."""

    def __init__(self):
        self.config = json.loads(buildah("inspect", "--type", "image", IMAGE))["Docker"]["config"]
        self.name = buildah("from", "--pull-never", IMAGE)
        self.root = Path(buildah("mount", self.name))

    def command(self, argv, **settings):
        variables = [f"--env={name}={value}" for name, value in settings.items()]
        return ["buildah", "run", "--cap-drop=ALL", *variables, self.name, "--", *argv]

    async def serve(self, discord):
        """The image's own command, which must never be run without these addresses."""
        command = self.command(
            self.config["Cmd"],
            DISCORD_TOKEN=TOKEN,
            INNKEEP_DISCORD_API_URL=discord.api_url,
            INNKEEP_DISCORD_GATEWAY_URL=discord.gateway.url,
        )
        runner = await discord.launch(command)
        inside = psutil.Process(runner.process.pid).children(recursive=True)
        return runner, next(each for each in inside if each.name() == "innkeep")

    async def is_healthy(self):
        probe = await asyncio.create_subprocess_exec(
            *self.command(self.config["Healthcheck"]["Test"][1:])
        )
        return await probe.wait() == 0

    def files(self):
        """But for the lock in `/tmp`, which the bot does without if it cannot be made."""
        paths = set(self.root.rglob("*")) - set(self.root.glob("tmp/innkeep-*.lock"))
        return {path: path.lstat().st_mtime for path in paths if path.is_file()}


@pytest.fixture
def container():
    container = Container()
    yield container
    buildah("rm", container.name)


async def test_a_fight_is_won_in_the_image_across_a_crash(container):
    assert not await container.is_healthy()
    files = container.files()
    async with LoopbackDiscord(deadline=60) as discord:
        player, channel = discord.server.member("Player"), discord.server.channel
        runner, bot = await container.serve(discord)
        assert bot.uids().effective == USER
        assert [c for c in bot.net_connections() if c.status == psutil.CONN_LISTEN] == []
        mira = {"name": "Mira", "class": "Fighter 5", "hp": 900, "gear": "Maul"}
        await discord.slash(player, channel, "char quick", scores="20 10 10 10 10 10", **mira)
        await discord.slash(player, channel, "fight add", monster="Ogre")
        await discord.slash(player, channel, "fight join")
        card = await discord.slash(player, channel, "fight next")
        assert await container.is_healthy()
        assert "Prone" in (await discord.slash(player, channel, "lookup", query="Prone")).text
        gm = discord.server.member("GM", manage_server=True)
        odds = await discord.slash(gm, channel, "fight rate")  # It starts a second process.
        await discord.until(lambda: odds.files)

        bot.kill()
        await runner.process.wait()
        runner, bot = await container.serve(discord)
        while "Maul, end turn" in card.labels:
            card = await discord.click(player, card, "Maul, end turn")

        assert "Victory" in card.text
        bot.terminate()
        assert await runner.process.wait() == 0
        assert "Traceback" not in runner.log
    assert not await container.is_healthy()
    assert f"{discord.server.id}.sqlite" in buildah("run", container.name, "ls", "/data")
    assert container.files() == files  # So a read-only root costs it nothing.
