"""What a host sees of the real process: health, logs, metrics and the wait for a login."""

import asyncio
import json
import socket
import time

import aiohttp
import psutil
from prometheus_client.parser import text_string_to_metric_families

from innkeep_bot.cli.bench.command import SERVE
from innkeep_bot.cli.bench.loopback import Fault, LoopbackDiscord
from innkeep_bot.hosting import health


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def listening(bot):
    connections = psutil.Process(bot.process.pid).net_connections()
    return [tuple(each.laddr) for each in connections if each.status == psutil.CONN_LISTEN]


async def scrape(port):
    async with aiohttp.request("GET", f"http://127.0.0.1:{port}/metrics") as response:
        families = text_string_to_metric_families(await response.text())
    return {(s.name, *s.labels.values()): s.value for family in families for s in family.samples}


async def until_diagnosed(bot, trouble):
    async with asyncio.timeout(30):
        while health.diagnose(health.file_of(bot.data_dir)) != trouble:  # noqa: ASYNC110
            await asyncio.sleep(0.01)


async def test_health_follows_the_gateway_and_no_port_is_open(hosted, monkeypatch):
    bot, gateway = hosted.bot, hosted.discord.gateway
    await until_diagnosed(bot, "")
    assert listening(bot) == []

    with monkeypatch.context() as patch:
        unanswered = asyncio.Queue()
        patch.setattr(gateway, "_resume", lambda *resume: unanswered.put(resume))
        await gateway.drop()
        resume = await unanswered.get()
        await until_diagnosed(bot, "Not connected to Discord on shard 0.")
    await gateway._resume(*resume)
    await until_diagnosed(bot, "")

    assert await bot.terminate() == 0
    assert "not running" in health.diagnose(health.file_of(bot.data_dir))


async def test_a_watched_bot_counts_logins_and_commands_and_logs_no_token(tmp_path):
    port, logins = free_port(), tmp_path / "logins-0.json"
    logins.write_text(json.dumps({"left": 0.998, "at": time.time() + 600}))
    async with LoopbackDiscord(deadline=60) as discord:
        player, channel = discord.server.member("Player"), discord.server.channel
        bot = await discord.launch(
            SERVE,
            tmp_path,
            INNKEEP_METRICS_PORT=str(port),
            INNKEEP_LOG_FORMAT="JSON",
            INNKEEP_LOG_LEVEL="debug",
        )
        assert json.loads(logins.read_text())["left"] < 0.5
        await discord.slash(player, channel, "fight next")
        discord.inject(Fault("POST", "/callback", 404, code=10062))
        lost = discord.command(player, channel, "roll", dice="d20")
        await discord.deliver(lost)
        await discord.until(lambda: discord.posts)

        metrics = await scrape(port)
        assert listening(bot) == [("127.0.0.1", port)]
        assert await bot.terminate() == 0
        log = bot.log

    assert metrics["innkeep_command_seconds_count", "refused"] == 1
    assert metrics["innkeep_journal_entries_total",] == 1
    assert metrics["innkeep_shard_up", "0"] == metrics["innkeep_open_files",] == 1
    assert lost.token not in log
    assert bot.settings["DISCORD_TOKEN"] not in log
    warnings = [line for line in map(json.loads, log.splitlines()) if line["level"] == "WARNING"]
    assert "logged in to Discord too often" in warnings[0]["message"]
    assert warnings[1]["server"] == str(discord.server.id)
    assert metrics["innkeep_log_messages_total", "warning"] == len(warnings)
