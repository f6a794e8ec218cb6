"""How much one server may keep, besides its uploads."""

from innkeep_rules.kernel import Outcome, Refused, State

from .database import Database

RECORDS = 64 * 2**20
"""Characters, monsters, notes and all else that is in play, in characters of JSON."""
SMALL_CHANGE = 512
LEEWAY = 8 * 2**20
"""For small changes alone, so that a full server can finish its fight and tidy up."""
HISTORY = 256 * 2**20
"""Bytes of a file besides its uploads. Past this, the oldest journal entries make room."""
LEAST_ENTRIES, MOST_LINES = 1000, 500_000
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
