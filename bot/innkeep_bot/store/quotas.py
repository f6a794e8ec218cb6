"""How much one server may keep, besides its uploads."""

from innkeep_rules.kernel import Outcome, Refused, State

from .database import Database

RECORDS = 64 * 2**20
"""Limit on storage: a server's characters, monsters, notes and all else in play, in bytes."""
SMALL_CHANGE = 512
LEEWAY = 8 * 2**20
"""Limit on storage: further room, so that a full server can finish its fight, in bytes."""
HISTORY = 256 * 2**20
"""Limit on storage: a save besides its uploads, in bytes. Past it the oldest actions go."""
LEAST_ENTRIES = 1000
"""Limit on storage: the latest actions, which are kept even then."""
MOST_LINES = 500_000
"""Limit on storage: lines that the ledger keeps even then. Balances always stay."""
AT_ONCE = 1000

_USED = """
SELECT (page_count - freelist_count) * page_size - (SELECT total(length(data)) FROM files)
FROM pragma_page_count, pragma_freelist_count, pragma_page_size
"""
_TRIM = """
DELETE FROM {table} WHERE rowid IN (
    SELECT rowid FROM {table} WHERE rowid <= (SELECT max(rowid) FROM {table}) - ?
    ORDER BY rowid LIMIT ?
) RETURNING 1
"""


def growth(state: State, outcome: Outcome) -> int:
    grown = 0
    for row in outcome.rows:
        old = state.rows[row.key].get(row.kind)
        grown += len(row.body or "") - len(old.body or "" if old else "")
    return grown


def check_room(used: int, wanted: int) -> None:
    if wanted > 0 and used + wanted > RECORDS + (LEEWAY if wanted <= SMALL_CHANGE else 0):
        raise Refused(
            f"A server can keep {RECORDS >> 20} MiB of characters, monsters, notes and the like,"
            " and this one is full. Delete some that are no longer needed, and try again."
        )


async def trim_history(database: Database) -> bool:
    """Drop a few of the oldest ledger lines or journal entries. False once none need go."""
    if await database.select(_TRIM.format(table="ledger"), [MOST_LINES, AT_ONCE]):
        return True
    ((used,),) = await database.select(_USED)
    return used > HISTORY and bool(
        await database.select(_TRIM.format(table="journal"), [LEAST_ENTRIES, AT_ONCE])
    )
