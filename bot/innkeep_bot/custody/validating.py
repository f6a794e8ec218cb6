"""Holding every row of a transplanted save to what the rules could have written."""

import io
import json
import re
import sqlite3

import orjson

from innkeep_bot.store import files, saves
from innkeep_rules.kernel import Clock, Entry, Record, Registry, Staff
from innkeep_rules.systems.library import Library
from innkeep_rules.systems.library.shelving import MOST_PACKS
from innkeep_rules.systems.powers import Prompt

from . import rows
from .digits import long_numbers
from .transplanting import Unsound

LARGEST_RECORD = 4 * 2**20
"""Limit on backups: one record in an uploaded backup, in bytes."""
MOST_PIXELS = 4096**2
"""Limit on backups: pixels of one picture in an uploaded backup."""
LATEST = 2**33
"""Beyond any time, and any count of entries."""

_NAMED_FILE = re.compile(rf'"(?:file|picture|retired)":"({files.PREFIX}[^"]*)"')
_OUT_OF_RANGE = """
SELECT 1 FROM journal WHERE min(sequence - 1, at) < 0 OR max(sequence, at) > :latest
UNION ALL SELECT 1 FROM ledger WHERE min(number - 1, at) < 0 OR max(number, at) > :latest
UNION ALL SELECT 1 FROM records WHERE revision NOT BETWEEN 0 AND :sequence
"""


class Validation:
    """Each body is written again by its model, so its text says just what the rules will read."""

    def __init__(self, save: sqlite3.Connection, registry: Registry) -> None:
        self._save = save
        self._registry = registry
        self._files = {kept for (kept,) in save.execute("SELECT id FROM files")}

    def check_the_game(self) -> None:
        save = self._save
        bounds = {"latest": LATEST, "sequence": saves.latest_entry(save)[0]}
        if save.execute(_OUT_OF_RANGE, bounds).fetchone():
            raise Unsound("it has a date or a number that cannot be")
        for kept, data in save.execute("SELECT id, data FROM files"):
            _check_file(kept, data)
        save.execute("INSERT INTO file_leases SELECT id, 0 FROM files")
        save.execute("UPDATE journal SET message = NULL WHERE message IS NOT NULL")
        for key, kind, body, _, due in save.execute("SELECT * FROM records"):
            try:
                text, record = self._sound(kind, body)
                when = record.due() if record and "/" not in kind else due
                if (text, when) != (body, due):
                    update = "UPDATE records SET body = ?, due = ? WHERE key = ? AND kind = ?"
                    save.execute(update, [text, when, key, kind])
            except (ValueError, LookupError, ArithmeticError) as error:
                raise Unsound(f"one of its records ({kind[:40]}) is not valid") from error

    def check_the_journal(self) -> None:
        """It is only history, so an entry that is not valid is emptied, and the game is kept."""
        for sequence, body in rows.entries(self._save):
            try:
                text = self._entry(Entry.from_stored(body)).as_stored()
                _check_numbers(text)
            except (ValueError, LookupError):
                text = Entry.blank.as_stored()
            if text != body:
                update = "UPDATE journal SET body = ? WHERE sequence = ?"
                self._save.execute(update, [text, sequence])

    def _entry(self, entry: Entry) -> Entry:
        """Undo makes records of its before-images, and `Why?` draws its events."""
        for name, data in entry.events:
            if event := self._registry.events.get(name):
                event.from_plain(data)
        before = []
        for key, kind, body, revision, deleted in entry.before:
            model = rows.model_of(kind, self._registry)
            if model is Staff or (model and not model.rewinds) or not 0 <= revision <= LATEST:
                raise ValueError(kind)
            before.append((key, kind, body and self._sound(kind, body)[0], revision, deleted))
        return entry.but(before=tuple(before))

    def _sound(self, kind: str, body: str) -> tuple[str, Record | None]:
        # The server's own settings are never set aside, so no change of ruleset brings in others.
        if len(body) > LARGEST_RECORD or (
            "/" in kind and kind.rpartition("/")[2] in self._registry.staying
        ):
            raise ValueError(kind)
        model = rows.model_of(kind, self._registry)
        record = model.from_stored(body) if model else None
        text = record.as_stored() if record else orjson.dumps(orjson.loads(body)).decode()
        _check_numbers(text)
        # What is made from a file is cached by its id for all servers, so only its holder names it.
        if not self._files.issuperset(_NAMED_FILE.findall(text)) or not self._could_be(record):
            raise ValueError(kind)
        return text, record

    def _could_be(self, record: Record | None) -> bool:
        """What its model leaves open."""
        match record:
            case Entry():
                return False
            case Clock():
                return abs(record.behind) < LATEST and 0 <= (record.paused_at or 0) < LATEST
            case Library():
                shelves = (record, *record.aside.values())
                return all(len(p) <= MOST_PACKS for s in shelves for p in (s.packs, *s.earlier))
            case Prompt():
                return all(self._can_go_on(*each) for each in record.frames)
        return True

    def _can_go_on(self, name: str, data: object) -> bool:
        frame = self._registry.frames[name].from_plain(data)
        stage = frame.stage
        return stage is None or (not stage.startswith("_") and callable(getattr(frame, stage, 0)))


def _check_numbers(text: str) -> None:
    """A model takes a whole number of any size. SQLite and orjson take 64 bits."""

    def check(digits: str) -> None:
        if abs(int(digits)) >= 2**63:
            raise ValueError(digits)

    # Only reading it tells a number from digits in a string, and that is slow.
    if any((len(each), each) >= (19, b"9") for each in long_numbers(text)):
        json.loads(text, parse_int=check)


def _check_file(kept: str, data: bytes) -> None:
    from PIL import Image  # A host that draws no picture does without its 2 MiB.

    if files.file_id(data) != kept:
        raise Unsound("one of its uploads is not what its name says")
    try:
        with Image.open(io.BytesIO(data), formats=("PNG", "JPEG", "WEBP", "GIF")) as image:
            pixels = image.width * image.height
    except Image.DecompressionBombError:
        pixels = MOST_PIXELS + 1
    except (OSError, ValueError):
        return
    if pixels > MOST_PIXELS:
        raise Unsound("one of its pictures is larger than any that Innkeep keeps")
