"""What a save holds of one member, as far as a player may see it."""

import sqlite3
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import orjson

from innkeep_bot.store import saves
from innkeep_bot.ui.card import Card
from innkeep_bot.ui.features import Gallery
from innkeep_rules.kernel import Caller, Entry, Refused, Request, Rules, Viewer, screen, slug
from innkeep_rules.systems.advancement import Export, Exported
from innkeep_rules.systems.characters import ShowSheet
from innkeep_rules.systems.creatures import Creature, Player, player_key

from . import rows
from .exporting import as_lines, named_rows
from .packing import Label, Member, pack
from .sitting import NOWHERE, Sitting
from .traces import Traces

_LEDGER = """
SELECT at, scene, name, kind, item, change, balance, why FROM ledger WHERE owner = ? ORDER BY number
"""
_OWN_ACTIONS = "body GLOB ? AND json_extract(body, '$.user') = ?"


def own_export(
    path: Path, user: int, rules: Rules, gallery: Gallery, wall: int, folder: Path, limit: int
) -> list[Path]:
    with saves.reading(path) as save:
        save.execute("BEGIN")  # One moment of it.
        own = _OwnData(save, user, rules, gallery)
        return pack(own.members(wall), Label(kind="export"), folder, limit)


class _OwnData:
    """A GM gets no more than a player would. /admin export has the rest."""

    def __init__(self, save: sqlite3.Connection, user: int, rules: Rules, gallery: Gallery) -> None:
        self._save = save
        self._rules = rules
        self._gallery = gallery
        self._viewer = Viewer(user)
        self._traces = Traces.find(save, user)

    def members(self, wall: int) -> Iterator[Member]:
        yield from self._characters(Sitting(self._save, self._rules, wall))
        yield "records.jsonl", as_lines(self._records())
        yield "actions.jsonl", as_lines(self._actions())
        yield "ledger.jsonl", as_lines(named_rows(self._save, _LEDGER, self._viewer.user))

    def _characters(self, sitting: Sitting) -> Iterator[Member]:
        user = self._viewer.user
        for key in rows.read(self._save, Player, player_key(user)).characters:
            stem = f"characters/{slug(rows.read(self._save, Creature, key).name)}-{key}"
            with suppress(Refused):  # A ruleset may have no use for either.
                sheet = sitting.decide(Request(ShowSheet(name=key), Caller(user), NOWHERE))
                card = self._gallery.draw(sheet, self._viewer)
                yield f"{stem}.md", ["\n".join(_text_of(card)).encode()]
                packed = sitting.decide(Request(Export(actor=key), Caller(user), NOWHERE))
                for event in packed.chapters[0].events:
                    if isinstance(event, Exported):
                        yield f"{stem}.json", [event.file.model_dump_json().encode()]

    def _records(self) -> Iterator[object]:
        self._save.create_function("is_theirs", 1, self._traces.has_key)
        query = "SELECT key, kind, body FROM records WHERE is_theirs(key) OR instr(body, ?)"
        for key, kind, body in self._save.execute(query, [str(self._viewer.user)]):
            model, value = rows.model_of(kind, self._rules.registry), orjson.loads(body)
            if not model or model.confidential or value.get("secret"):
                continue
            if self._traces.has_key(key) or self._traces.has(value):
                yield {"key": key, "kind": kind, "body": value}
            else:
                yield from ({"kind": kind, "wrote": w} for w in self._traces.writings_in(value))

    def _actions(self) -> Iterator[object]:
        """What came of each is given as it was shown, since an event holds more than its card."""
        user, kinds = self._viewer.user, self._rules.registry.events
        for _, body in rows.entries(self._save, _OWN_ACTIONS, f"*{user}*", user):
            entry, card = Entry.from_stored(body), Card()
            events = (kinds[name].from_plain(e) for name, e in entry.events if name in kinds)
            for event in screen(events, self._viewer):
                if drawer := self._gallery.drawers.get(type(event)):
                    drawer(card, event)
            name, options = entry.intent
            shown = _text_of(card)
            yield {
                "at": entry.at + entry.behind,
                "scene": entry.scene,
                "did": name,
                "with": options,
                "shown": shown,
            }


def _text_of(card: Card) -> list[str]:
    return [*card.lines, *(line for each in card.panels for line in (each.title, *each.lines))]
