"""Large saves and many saves, copied from what was played once."""

import shutil
import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

_NAMING = {
    "records": ("key", "body"),
    "journal": ("body",),
    "ledger": ("user", "scene", "account", "owner"),
    "accounts": ("account", "owner"),
}
"""The columns that may hold the id of a member or a channel."""

_CHARACTERS = """
CREATE TEMP TABLE first AS SELECT * FROM people WHERE rowid = 1;
CREATE TEMP TABLE others AS SELECT * FROM people WHERE rowid > 1;

INSERT INTO records SELECT
    iif(key = old.id, new.id, 'u' || new.owner),
    kind,
    replace(replace(replace(replace(
        body, old.id, new.id), old.name, new.name), old.owner, new.owner), old.scene, new.scene),
    revision,
    due
FROM first AS old, others AS new, records WHERE key IN (old.id, 'u' || old.owner);

REPLACE INTO records SELECT
    scene, 'Scene', json_object('seated', json_group_object(id, name)), 1, NULL
FROM people GROUP BY 1;
REPLACE INTO records SELECT
    'n' || lower(substr(name, 1, 1)),
    'Names', json_object('ids', json_group_object(name, id)), 1, NULL
FROM people GROUP BY 1;
REPLACE INTO records SELECT
    'register', 'Register', json_object('lists', json_group_array(key)), 1, NULL
FROM records WHERE kind = 'Names';

INSERT INTO ledger SELECT
    NULL, at, new.owner, new.scene, new.id, new.name, new.owner, kind, item, change, balance, why
FROM others AS new CROSS JOIN ledger;
INSERT INTO accounts SELECT new.id, new.name, new.owner, level, xp, copper, items
FROM others AS new CROSS JOIN accounts;
"""
_ENTRIES = """
WITH RECURSIVE copies (sequence, at, body) AS (
    SELECT max(sequence) + 1, at, json_set(json_remove(body, '$.faces'), '$.events', json_array())
    FROM journal
    UNION ALL SELECT sequence + 1, at, body FROM copies WHERE sequence < ?
)
INSERT INTO journal (sequence, once, at, body)
SELECT sequence, 1000000000000000000 + sequence, at, body FROM copies
"""


def copy_save(source: Path, target: Path, ids: Mapping[int, int]) -> None:
    """As if it had been played by other members in other channels."""
    shutil.copy(source, target)
    with _editing(target) as file:
        file.execute("UPDATE server SET seed = lower(hex(randomblob(16)))")
        for table, columns in _NAMING.items():
            changes = ", ".join(f"{column} = replace({column}, ?1, ?2)" for column in columns)
            file.executemany(f"UPDATE {table} SET {changes}", ids.items())


def copy_character(save: Path, people: Sequence[tuple[str, int, int]]) -> None:
    """Each has a name, a member and a channel. The first is the one that the first entry made."""
    with _editing(save) as file:
        file.execute("CREATE TEMP TABLE people (name, owner, scene, id)")
        file.executemany(
            "INSERT INTO people VALUES (?, ?, 's' || ?, ?)",
            [(*person, f"c{entry}.1") for entry, person in enumerate(people, start=1)],
        )
        file.executescript(_CHARACTERS)


def copy_last_entry(save: Path, up_to: int) -> None:
    """Without its dice and events, or a million would pass the quota and be trimmed."""
    with _editing(save) as file:
        file.execute(_ENTRIES, [up_to])


@contextmanager
def _editing(save: Path) -> Iterator[sqlite3.Connection]:
    with closing(sqlite3.connect(save)) as file, file:
        file.execute("PRAGMA synchronous = OFF")
        yield file
