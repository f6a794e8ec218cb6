"""The ledger's tables. Lines are only ever added, and are found by index however many there are."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from innkeep_rules.systems.ledger import Account, Line, Scope

if TYPE_CHECKING:
    from .server import Server

_NEWEST = 2**63 - 1

Numbered = tuple[int, Line]


class Books:
    """As much of a server's ledger as one reader may see. Each read takes the lock anew."""

    def __init__(self, server: "Server", scope: Scope) -> None:
        self.scope = scope
        self._server = server

    async def lines_back_from(self, number: int, most: int) -> list[Numbered]:
        """Newest first, and from the newest of all if `number` is 0."""
        return await self._lines("number <= ? ORDER BY number DESC", number or _NEWEST, most)

    async def lines_after(self, number: int, most: int) -> list[Numbered]:
        return await self._lines("number > ? ORDER BY number", number, most)

    async def accounts(self) -> list[Account]:
        rows = await self._select("accounts", "1 ORDER BY owner IS NULL, name COLLATE NOCASE", [])
        return [Account(*row) for row in rows]

    async def _lines(self, which: str, number: int, most: int) -> list[Numbered]:
        rows = await self._select("ledger", f"{which} LIMIT ?", [number, most])
        return [(row[0], Line(*row[1:])) for row in rows]

    async def _select(self, table: str, which: str, values: Sequence[object]) -> list[Any]:
        if self.scope.account:
            which, values = f"account = ? AND {which}", [self.scope.account, *values]
        elif self.scope.owner is not None:
            which, values = f"owner = ? AND {which}", [self.scope.owner, *values]
        async with self._server.lock:
            database = await self._server.database()
            return await database.select(f"SELECT * FROM {table} WHERE {which}", values)
