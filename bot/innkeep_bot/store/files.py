"""Uploads, kept in a server's file under a hash of their content."""

import hashlib

from innkeep_rules.kernel import Refused

QUOTA = 200 * 2**20
"""Limit on storage: a server's uploads, maps included, in bytes. One more is refused."""
GRACE = 24 * 3600
"""Limit on storage: how long an upload that nothing uses is kept, as before Apply, in seconds."""
PREFIX = "file-"

# One pass finds the few texts that name any file, however many files are in question.
CLEAR = f"""
WITH naming (body) AS MATERIALIZED (
    SELECT body FROM records WHERE instr(body, '{PREFIX}')
    UNION ALL SELECT json_extract(body, '$.before') FROM journal WHERE instr(body, '{PREFIX}')
    UNION ALL SELECT card FROM outbox WHERE instr(card, '{PREFIX}')
)
DELETE FROM files WHERE id IN (
    SELECT id FROM file_leases
    WHERE until < ? AND NOT EXISTS (SELECT * FROM naming WHERE instr(body, id))
)
"""
RENEW = "UPDATE file_leases SET until = ? WHERE until < ?"
"""So that a file that is still named is looked for once in a day at most."""


def file_id(data: bytes) -> str:
    """Short enough for a button's id, and marked so that a record that names it can be found."""
    return PREFIX + hashlib.sha256(data).hexdigest()[:32]


def check_room(used: int, wanted: int) -> None:
    if used + wanted > QUOTA:
        raise Refused(
            f"A server can keep {QUOTA >> 20} MiB of uploads. This one has {used / 2**20:.1f} MiB,"
            f" and that file is {wanted / 2**20:.1f} MiB. Use a smaller file. Removing a map or a"
            " pack frees its room once no undo could bring it back."
        )
