"""Reading one scene's latest events back from the journal."""

import json
from collections.abc import Iterable
from typing import NamedTuple

from .database import Database

MOST_ENTRIES = 1000
"""Limit on notes: a channel's latest actions that /recap reads."""
MOST_EVENTS = 1000

# An entry of plain time passing has no user and no undo, and spans many scenes.
_LATEST = """
SELECT sequence, at, json_extract(event.value, '$[0]') AS kind, json_extract(event.value, '$[1]')
FROM (
    SELECT sequence, at, body FROM journal
    WHERE json_extract(body, '$.scene') = ? AND json_extract(body, '$.events') IS NOT NULL
    ORDER BY sequence DESC LIMIT ?
), json_each(body, '$.events') AS event
WHERE kind IN (SELECT value FROM json_each(?))
    AND coalesce(json_type(body, '$.user'), json_type(body, '$.before')) IS NOT NULL
ORDER BY sequence DESC, event.key DESC LIMIT ?
"""


class StoredEvent(NamedTuple):
    entry: int
    at: int
    kind: str
    body: str


async def latest_events(database: Database, scene: str, kinds: Iterable[str]) -> list[StoredEvent]:
    """Those of some kinds, oldest first."""
    values = [scene, MOST_ENTRIES, json.dumps(list(kinds)), MOST_EVENTS]
    return [StoredEvent(*row) for row in reversed(await database.select(_LATEST, values))]
