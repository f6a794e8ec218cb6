"""Taking a member's traces out of every table, once the rules have let go of them."""

import json
import re
import sqlite3
from typing import Any

import orjson
from pydantic import ValidationError

from innkeep_bot.ui.text import escape
from innkeep_rules.kernel import Entry, Registry, fold
from innkeep_rules.systems.custody import NAMELESS
from innkeep_rules.systems.world import Barred

from . import rows
from .traces import Traces
from .transplanting import carried_tables

_HOLDS_ANY = "EXISTS (SELECT * FROM json_each(?) WHERE instr({}, value))"
# Over a whole journal, GLOB and LIKE take a third of the time of instr.
_HAS_ANY_ID = "EXISTS (SELECT * FROM json_each(:ids) WHERE body GLOB '*' || value || '*')"
_NAMES_ANY = "EXISTS (SELECT * FROM json_each(?) WHERE body LIKE '%' || value || '%')"

# An action of theirs, or one in which they had a part, keeps no event and cannot be undone.
_EMPTY = f"""
UPDATE journal SET
    once = iif(json_extract(body, '$.user') = :user, NULL, once),
    body = iif(json_extract(body, '$.user') = :user, json_object('at', at), json_set(
        json_remove(body, '$.faces', '$.events', '$.before'),
        '$.intent', json_array(coalesce(json_extract(body, '$.intent[0]'), ''), json('{{}}'))
    ))
WHERE {_HAS_ANY_ID}
"""
_UNNAME_DEALINGS = """
UPDATE ledger SET why = replace(why, :name, :nameless)
WHERE instr(why, :name) AND (at, user) IN (SELECT at, user FROM ledger WHERE owner = :user)
"""


def scrub(save: sqlite3.Connection, traces: Traces, registry: Registry) -> None:
    _outbox(save, traces)
    _records(save, traces, registry)
    _journal(save, traces, registry)
    _ledger(save, traces)
    _other_tables(save, traces)
    # The index keeps the words of a deleted note until its segments happen to merge.
    save.execute("INSERT INTO note_words (note_words) VALUES ('rebuild')")


def _outbox(save: sqlite3.Connection, traces: Traces) -> None:
    as_posted = [json.dumps(f"**{escape(name)}**")[1:-1] for name in traces.names]
    save.execute(
        f"DELETE FROM outbox WHERE {_HOLDS_ANY.format('card')} OR EXISTS"
        f" (SELECT * FROM journal WHERE sequence = entry AND {_HOLDS_ANY.format('body')})",
        [json.dumps([str(traces.user), *as_posted]), _ids(traces)],
    )


def _records(save: sqlite3.Connection, traces: Traces, registry: Registry) -> None:
    save.create_function("is_theirs", 1, traces.has_key)
    # A bar stays, in any ruleset's game, or whoever was barred could lift it themselves.
    theirs = "DELETE FROM records WHERE is_theirs(key) AND '/' || kind NOT GLOB '*/' || ?"
    save.execute(theirs, [Barred.__name__])
    query = f"SELECT key, kind, body FROM records WHERE {_HOLDS_ANY.format('body')}"
    for key, kind, body in save.execute(
        query, [json.dumps([str(traces.user), *_pieces(traces)])]
    ).fetchall():
        if (left := _left_of(kind, body, traces, registry)) is None:
            save.execute("DELETE FROM records WHERE key = ? AND kind = ?", [key, kind])
        elif left != body:
            update = "UPDATE records SET body = ? WHERE key = ? AND kind = ?"
            save.execute(update, [left, key, kind])


def _left_of(kind: str, body: str, traces: Traces, registry: Registry) -> str | None:
    """Nothing, if the record is theirs or cannot stand without them."""
    value, model = orjson.loads(body), rows.model_of(kind, registry)
    if traces.has(value):
        return None
    if not model:
        return orjson.dumps(traces.without(value, 0)).decode()
    for nobody in (None, 0):
        try:
            left = orjson.dumps(traces.without(value, nobody))
            return model.from_stored(left).as_stored()
        except ValidationError:
            continue
    return None


def _journal(save: sqlite3.Connection, traces: Traces, registry: Registry) -> None:
    save.execute(_EMPTY, {"ids": _ids(traces), "user": traces.user})
    save.execute("UPDATE journal SET once = NULL WHERE instr(once, ?)", [str(traces.user)])
    for sequence, body in rows.entries(save, _NAMES_ANY, json.dumps(_pieces(traces))):
        entry = Entry.from_stored(body)
        intent, typed = entry.intent
        unnamed = entry.but(
            intent=(intent, {} if _names_them(typed, traces) else typed),
            events=tuple((kind, traces.without(data, 0)) for kind, data in entry.events),
            before=tuple(
                (key, kind, image and _left_of(kind, image, traces, registry), *rest)
                for key, kind, image, *rest in entry.before
            ),
        )
        update = "UPDATE journal SET body = ? WHERE sequence = ?"
        save.execute(update, [unnamed.as_stored(), sequence])


def _names_them(typed: Any, traces: Traces) -> bool:
    if isinstance(typed, dict | list):
        inside = typed.values() if isinstance(typed, dict) else typed
        return any(_names_them(each, traces) for each in inside)
    return isinstance(typed, str) and fold(typed) in map(fold, traces.names)


def _ledger(save: sqlite3.Connection, traces: Traces) -> None:
    """Others' lines stay, so that their balances still add up."""
    for name in sorted(traces.names, key=len, reverse=True):
        save.execute(_UNNAME_DEALINGS, {"name": name, "nameless": NAMELESS, "user": traces.user})
    save.execute("DELETE FROM ledger WHERE owner = ?", [traces.user])
    theirs = "UPDATE ledger SET user = 0, why = 'By a former member' WHERE user = ?"
    save.execute(theirs, [traces.user])
    for column in ("why", "item", "name"):
        mentioned = (
            f"UPDATE ledger SET {column} = replace({column}, ?1, '') WHERE instr({column}, ?1)"
        )
        save.execute(mentioned, [str(traces.user)])


def _other_tables(save: sqlite3.Connection, traces: Traces) -> None:
    for table in set(carried_tables(save)) - {"records", "journal", "ledger", "files"}:
        for _, column, *_ in save.execute(f"PRAGMA table_info({table})").fetchall():
            save.execute(f"DELETE FROM {table} WHERE {column} = ?", [traces.user])


def _ids(traces: Traces) -> str:
    return json.dumps([str(traces.user), *traces.characters])


def _pieces(traces: Traces) -> list[str]:
    """Of each name, a piece that is spelt the same however deep in JSON it lies."""
    return [max(re.split(r'["\\]', name), key=len)[:100] for name in traces.names]
