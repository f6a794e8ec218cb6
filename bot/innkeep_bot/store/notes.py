"""Finding notes by the index that the schema's triggers keep."""

import json
import math

from innkeep_rules.systems.notes import Findings, Hit, Query

from .database import Database

_MARK = "\x02"
"""No note holds a control character."""

_WANTED = """
SELECT id, label FROM notes
WHERE secret <= ? AND closed IN (?, ?) AND ? IN ('', creature)
"""
_MATCHING = "id IN (SELECT rowid FROM note_words(?))"
_EXCERPTS = f"""
SELECT rowid, snippet(note_words, 1, '{_MARK}', '{_MARK}', '…', 16) FROM note_words(?)
WHERE +rowid IN (SELECT value FROM json_each(?))
"""


async def find_notes(
    database: Database, query: Query, page: int, size: int, *, gm: bool
) -> Findings:
    """Matches in a title come first, and otherwise the newest.

    BM25 is not used, since it weighs each note against all others, the GM-only ones among them.
    """
    anywhere = _as_text(query.words)
    in_title = f"title : ({anywhere})"
    sql, order = _WANTED, "id DESC"
    values: list[object] = [gm, query.which == "closed", query.which != "open", query.creature]
    ranked_by = []
    if anywhere:
        sql, order = f"{sql} AND {_MATCHING}", f"{_MATCHING} DESC, {order}"
        values.append(in_title if query.titles_only else anywhere)
        ranked_by.append(in_title)
    ((total,),) = await database.select(f"SELECT count(*) FROM ({sql})", values)
    pages = max(1, math.ceil(total / size))
    page = min(page, pages - 1)
    labels = dict(
        await database.select(
            f"{sql} ORDER BY {order} LIMIT ? OFFSET ?", [*values, *ranked_by, size, page * size]
        )
    )
    excerpts = {}
    if anywhere and labels:
        excerpts = dict(await database.select(_EXCERPTS, [anywhere, json.dumps(list(labels))]))
    hits = [
        Hit(label, tuple(excerpts[row].split(_MARK)) if excerpts.get(row) else ())
        for row, label in labels.items()
    ]
    return Findings(query=query, hits=tuple(hits), page=page, pages=pages, total=total)


def _as_text(typed: str) -> str:
    """Each word as a quoted prefix. Within quotes, FTS5 takes nothing for syntax."""
    words = dict.fromkeys(typed.replace("\0", " ").split())
    return " ".join('"{}"*'.format(word.replace('"', '""')) for word in words)
