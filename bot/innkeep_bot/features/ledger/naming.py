"""What Discord calls the members and channels in a ledger. The store keeps only their ids."""

import asyncio
from collections.abc import Iterable
from contextlib import suppress

from discord import Guild

ASKED_AT_ONCE = 100
PATIENCE = 1.5


class Directory:
    """What has gone is written as its mention, since a spreadsheet would round a bare id."""

    def __init__(self, server: Guild | None) -> None:
        self._server = server
        self._members: dict[int, str] = {}

    async def look_up(self, users: Iterable[int | None]) -> None:
        """Asking by id needs no privileged intent."""
        new = [user for user in set(users) if user and user not in self._members]
        self._members |= {user: f"<@{user}>" for user in new}
        with suppress(TimeoutError):
            async with asyncio.timeout(PATIENCE):
                while new and self._server:
                    asked, new = new[:ASKED_AT_ONCE], new[ASKED_AT_ONCE:]
                    found = await self._server.query_members(
                        user_ids=asked, limit=ASKED_AT_ONCE, cache=False
                    )
                    self._members |= {member.id: member.display_name for member in found}

    def member(self, user: int | None) -> str:
        return self._members[user] if user else ""

    def knows(self, user: int) -> bool:
        return self._members[user] != f"<@{user}>"

    def channel(self, channel: int | None) -> str:
        if not channel:
            return ""
        found = self._server and self._server.get_channel_or_thread(channel)
        return f"#{found.name}" if found else f"<#{channel}>"
