"""Making up for the turn pings that a crash may have caught between the disk and Discord.

It is worked out afterwards, so no command pays for it. At worst a member is pinged twice.
"""

import logging
from contextlib import suppress
from pathlib import Path

from innkeep_bot.game import Game
from innkeep_bot.store import Post, Server, StoreError, saves
from innkeep_bot.store.shards import Shards
from innkeep_rules.kernel import Request
from innkeep_rules.systems.custody import CallAgain
from innkeep_rules.systems.scenes import channel_of

LONGEST_REPLY = 15
"""Seconds for which a reply can be under way."""
ENTRIES_READ = 500

_UNCONFIRMED = """
SELECT scene FROM (
    SELECT json_extract(body, '$.scene') AS scene, max(sequence), message
    FROM (SELECT * FROM journal ORDER BY sequence DESC LIMIT ?)
    WHERE json_extract(body, '$.user') AND at + coalesce(json_extract(body, '$.behind'), 0) >= ?
    GROUP BY scene
) WHERE message IS NULL AND scene IS NOT NULL
"""

log = logging.getLogger(__name__)


def cut_off_tables(folder: Path, shards: Shards, last_alive: int) -> list[tuple[int, str]]:
    """By server and scene. Call it before any save is opened: only a crash leaves a log behind."""
    found = []
    for server_id in filter(shards.has, saves.ids_in(folder, ".sqlite-wal")):
        with suppress(StoreError), saves.reading(saves.path_of(folder, server_id)) as save:
            scenes = save.execute(_UNCONFIRMED, [ENTRIES_READ, last_alive - LONGEST_REPLY])
            found += [(server_id, scene) for (scene,) in scenes if channel_of(scene)]
    return found


async def call_again(game: Game, server: Server, scene: str) -> None:
    if server.stopped_at is not None:
        return
    try:
        card = (await game.submit(server, Request(CallAgain(), scene=scene))).card
        if card.pings:
            async with server.lock:
                await server.post([Post(channel_of(scene), 0, False, card.message().packed())])
    except Exception:  # One server's fault must not keep the bot from starting.
        log.exception("Server %s: could not ping its table again", server.id)
