"""The rows of all of a pack's files, checked and joined. A row says what it is, not its file."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from innkeep_content.faults import ContentError, explained
from innkeep_content.limits import MOST_ENTRIES, MOST_FAULTS

from . import rows
from .errata import corrected

R = TypeVar("R", bound=rows.Row)
P = TypeVar("P", bound=rows.Part)

_MODELS: dict[str, type[rows.Row]] = {
    "api_v2.document": rows.Document,
    "api_v2.creature": rows.Creature,
    "api_v2.creaturetrait": rows.CreatureTrait,
    "api_v2.creatureaction": rows.CreatureAction,
    "api_v2.spell": rows.Spell,
    "api_v2.item": rows.Item,
    "api_v2.magicitem": rows.Item,
    "api_v2.weapon": rows.Weapon,
    "api_v2.weaponpropertyassignment": rows.WeaponPropertyAssignment,
    "api_v2.armor": rows.Armor,
}
_OTHER_SHAPE = (
    "Innkeep reads the files in a book's folder under data/v2 in Open5e's repository, and not"
    " version 1 or pages of its API. Zip that folder and upload it"
)


class _Record(BaseModel):
    model: str
    pk: str | int
    fields: dict[str, Any]


class Tables:
    def __init__(self, documents: Mapping[str, Any]) -> None:
        """Raises ContentError with every row that is faulty."""
        self._rows: dict[type[rows.Row], dict[tuple[str, str], tuple[str, Any]]] = defaultdict(dict)
        self._parts: dict[tuple[type[rows.Row], str], list[Any]] = defaultdict(list)
        faults = []
        for file, document in documents.items():
            for fault in self._take_in(file, document):
                faults.append(f"{file}: {fault}")
                if len(faults) > MOST_FAULTS:
                    raise ContentError(faults)
        if sum(len(self._rows[kind]) for kind in rows.Listed.__subclasses__()) > MOST_ENTRIES:
            faults.append(f"A pack can hold {MOST_ENTRIES:,} entries. Upload one book at a time.")
        if faults:
            raise ContentError(faults)

    def all(self, kind: type[R]) -> list[tuple[str, str, R]]:
        """Each after its file and its key."""
        return [(file, key, row) for (key, _), (file, row) in self._rows[kind].items()]

    def has(self, kind: type[rows.Row]) -> bool:
        return bool(self._rows[kind])

    def get(self, kind: type[R], key: str) -> R | None:
        found = self._rows[kind].get((key, f"api_v2.{kind.__name__.lower()}"))
        return found[1] if found else None

    def parts(self, kind: type[P], parent: str) -> list[P]:
        return self._parts[kind, parent]

    def _take_in(self, file: str, document: Any) -> Iterator[str]:
        if isinstance(document, dict) or any(
            row["model"].startswith("api.") for row in document[:1]
        ):
            yield _OTHER_SHAPE
            return
        for number, written in enumerate(document, start=1):
            try:
                record = _Record.model_validate(written)
            except ValidationError as error:
                yield from explained(error, written, (f"row {number}",))
                continue
            if kind := _MODELS.get(record.model):
                yield from self._add(file, kind, record)

    def _add(self, file: str, kind: type[rows.Row], record: _Record) -> Iterator[str]:
        key = str(record.pk)
        try:
            row = kind.model_validate(corrected(key, record.fields))
        except ValidationError as error:
            yield from explained(error, record.fields, (key,))
            return
        first, same = self._rows[kind].setdefault((key, record.model), (file, row))
        if same is row and isinstance(row, rows.Part):
            self._parts[kind, row.parent].append(row)
        elif same != row:
            yield f"{key} is already in {first}, with other fields; remove one"
