import asyncio
from datetime import timedelta

import pytest
from discord.utils import time_snowflake, utcnow

from innkeep_bot.cli.bench.command import SERVE
from innkeep_bot.cli.bench.loopback import BotExited, LoopbackDiscord
from innkeep_bot.store.saves import ids_in


async def test_two_processes_share_the_servers_and_neither_starts_any_afresh(tmp_path):
    async with LoopbackDiscord(servers=4, shards=2, deadline=60) as discord:

        def launch(shard, folder):
            shards = {"INNKEEP_SHARD_COUNT": "2", "INNKEEP_SHARD_IDS": str(shard)}
            return discord.launch(SERVE, tmp_path / folder, **shards)

        async def roll(server):
            reply = await discord.slash(server.member("Player"), server.channel, "roll", dice="7")
            assert "**7**" in reply.text

        bots = await asyncio.gather(launch(0, "a"), launch(1, "b"))
        await asyncio.gather(*map(roll, discord.servers))

        ids = [server.id for server in discord.servers]
        assert [ids_in(bot.data_dir) for bot in bots] == [ids[0::2], ids[1::2]]
        assert discord.syncs == 1

        await bots[1].kill()
        await roll(discord.servers[0])
        discord.commands[0]["id"] = str(time_snowflake(utcnow() - timedelta(hours=1)))
        with pytest.raises(BotExited, match="innkeep db reshard"):
            await launch(1, "an empty volume")

        assert sorted(session.shard for session in discord.gateway.sessions) == [0, 1]
