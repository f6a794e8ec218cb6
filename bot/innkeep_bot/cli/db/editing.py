"""`innkeep db edit`. It is a decision like any other, so the journal and the ledger have it."""

import json
import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from innkeep_bot.chance import fair_die
from innkeep_bot.store import backups, saves
from innkeep_bot.store.errors import about
from innkeep_bot.store.migrating import Writer
from innkeep_bot.store.writes import Batch
from innkeep_content import built_in_rules
from innkeep_rules.kernel import (
    READ,
    SERVER,
    Clock,
    Intent,
    Record,
    Refused,
    Registry,
    Request,
    Row,
    State,
    System,
    Turn,
    choose,
    decide,
)
from innkeep_rules.registry import REGISTRY

from .checking import described
from .printing import Fields

_system = System(__name__)


class HostEdit(Intent):
    policy = READ

    key: str
    kind: str
    body: str


@_system.handles
def _put(turn: Turn, intent: HostEdit) -> None:
    turn.put(intent.key, REGISTRY.records[intent.kind].from_stored(intent.body))


def edited(save: Path, key: str, kind: str, changes: list[str], *, reset: bool) -> Fields:
    if not (changes or reset):
        raise Refused("Give a change, such as hp=7, or --reset.")
    model = choose(kind, REGISTRY.records, "kind of record")
    with about(save), closing(sqlite3.connect(save, factory=Writer, isolation_level=None)) as file:
        state = _state_of(file, key)
        if not state.rows[key] and key != SERVER:
            raise Refused(f"Nothing has the key {key}. See: innkeep db inspect {save.stem} --kind")
        old = state.row(model.__name__, key)
        body = _changed(model, None if reset else old.body, changes).as_stored()
        request = Request(HostEdit(key=key, kind=old.kind, body=body))
        rules = built_in_rules()._replace(registry=Registry(_system))
        # No game time passes, so the bot will still make up for the whole of its outage.
        state.records[SERVER].replace(Clock(paused_at=state.time))
        outcome = decide(state, request, rules, fair_die, int(time.time()))
        backup = None
        if outcome.entry:
            backup = backups.take(save, "edit", outcome.wall).name
            batch = Batch()
            batch.add_decision(state, outcome, None)
            file.execute(batch.statement, batch.values)
    return {"key": key, "kind": old.kind, "body": json.loads(body), "backup": backup}


def _state_of(file: sqlite3.Connection, key: str) -> State:
    """A record that cannot be read counts as blank, since it may be the one to be mended."""
    state = State(REGISTRY.records, *saves.latest_entry(file))
    rows = [
        Row(*row)
        for row in file.execute("SELECT * FROM records WHERE key IN (?, ?)", [key, SERVER])
    ]
    state.load([key, SERVER, ""], [])
    for row in rows:
        state.rows[row.key][row.kind] = row
        with suppress(ValidationError):
            state.load([], [row])
    return state


def _changed(model: type[Record], body: str | None, changes: list[str]) -> Record:
    try:
        fields = {**json.loads(body or "{}")}
    except (ValueError, TypeError):
        raise Refused("That record is not a JSON object. Give --reset to start it anew.") from None
    for change in changes:
        field, equals, value = change.partition("=")
        if not equals:
            raise Refused(f"Write {change} as FIELD=VALUE.")
        fields[field] = _read(value)
    try:
        return model.from_stored(json.dumps(fields))
    except ValidationError as error:
        known = ", ".join(model.__struct_fields__)
        raise Refused(f"{described(error)}. The fields of {model.__name__} are {known}.") from None


def _read(value: str) -> Any:
    try:
        return json.loads(value)
    except (ValueError, RecursionError):
        return value
