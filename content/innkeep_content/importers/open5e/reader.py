"""From the files of one or more books to their entries."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple, TypeVar

from innkeep_content.faults import ContentError
from innkeep_content.importers.stat_blocks import read_parts
from innkeep_content.importers.stat_blocks.draft import Data, id_of
from innkeep_content.loading import built_in
from innkeep_rules.kernel import Catalogue, Refused
from innkeep_rules.rulesets.d20 import edition
from innkeep_rules.vocabulary import Power

from . import items, rows, spells
from .arms import arms_of
from .books import LATEST, Book
from .monsters import Block
from .namesakes import namesake
from .tables import Tables

L = TypeVar("L", bound=rows.Listed)

_CHANGED_IN_2024 = ("abduct", "agile", "evasion", "sunlight-sensitivity")
"""Shared traits that mean something else under the same name in an older book."""
_NO_TRAITS = rows.CreatureTrait(
    parent="any", name="Any traits", desc="CreatureTrait.json was not sent."
)


class Found(NamedTuple):
    domain: str
    key: str
    table: Data
    file: str


def read_books(documents: Mapping[str, Any], below: Catalogue | None = None) -> list[Found]:
    """`documents` are by file. Raises ContentError with all that is wrong with them.

    `below` is the content that they are to lie over, if not the default ruleset's.
    """
    reader = _Reader(Tables(documents), below or built_in().catalogue)
    found = [*reader.spells(), *reader.monsters(), *reader.items()]
    if reader.faults:
        raise ContentError(list(dict.fromkeys(reader.faults)))
    if not found:
        needed = "Creature.json, Spell.json, Item.json or MagicItem.json"
        raise ContentError([f"{min(documents)}: a book needs its {needed}; zip its whole folder"])
    return found


class _Reader:
    def __init__(self, tables: Tables, below: Catalogue) -> None:
        self.faults: list[str] = []
        self._matched: set[tuple[str, str]] = set()
        rules = edition(below.ruleset)
        ours = f"5e-{rules.year}"
        self._tables, self._built_in = tables, built_in(rules.id).catalogue
        self._books = {key: Book(key, row, ours) for _, key, row in tables.all(rows.Document)}
        self._spells: dict[str, dict[str, tuple[str, Power]]] = defaultdict(dict)
        """What each edition's monsters can cast, by the id of its bare name."""
        # A 2014 server has most of its spells from an earlier upload.
        known = self._built_in if ours == LATEST else below
        self._spells[ours] = {k: (k, each) for k, each in known.entries.get("spells", {}).items()}

    def spells(self) -> Iterator[Found]:
        for file, _, row, book in self._listed(rows.Spell):
            key, entry = book.entry("spells", row.name, spells.text_of(row))
            spell, known = spells.spell_from(row), self._spells[book.edition]
            if book.is_core or id_of(row.name) not in known:
                activation = spell.get("activation", "action")
                outline = Power(level=row.level, activation=activation, excerpt={"credit": ""})
                known[id_of(row.name)] = key, outline
                if book.is_current:
                    classes = self._built_in.entries["classes"]
                    spell["classes"] = [each for each in spells.classes_of(row) if each in classes]
            yield self._found(book, Found("spells", key, spell | entry, file))

    def monsters(self) -> Iterator[Found]:
        """After the spells, which they cast."""
        catalogues: dict[str, Catalogue] = {}
        for file, pk, row, book in self._listed(rows.Creature):
            if not self._tables.has(rows.CreatureAction):
                self.faults.append(f"{file}: its actions are in CreatureAction.json; zip both")
                continue
            if book.edition not in catalogues:
                catalogues[book.edition] = self._catalogue(book)
            traits = self._tables.parts(rows.CreatureTrait, pk)
            if not self._tables.has(rows.CreatureTrait):
                traits = [_NO_TRAITS]
            block = Block(row, traits, self._tables.parts(rows.CreatureAction, pk))
            try:
                reading = read_parts(block.header(), [*block.passages()], catalogues[book.edition])
            except Refused as refusal:
                self.faults.append(f"{file}: {pk}: {refusal}")
                continue
            _point_at_spells(reading.data, self._spells[book.edition])
            key, entry = book.entry("monsters", row.name, block.text())
            yield self._found(book, Found("monsters", key, reading.data | entry, file))

    def items(self) -> Iterator[Found]:
        for file, _, row, book in self._listed(rows.Item):
            arms, is_whole = arms_of(row, self._tables, self._built_in)
            item = items.item_from(row, arms, is_whole=is_whole, is_2024=book.edition == LATEST)
            key, entry = book.entry("items", row.name, items.text_of(row))
            yield self._found(book, Found("items", key, item | entry, file))

    def _found(self, book: Book, found: Found) -> Found:
        """The core book gives its text to a built-in entry, which plays better than a reading."""
        key = book.is_core and namesake(found.domain, found.table["name"], self._built_in)
        if not key or (found.domain, key) in self._matched:
            return found
        self._matched.add((found.domain, key))
        name = self._built_in.entries[found.domain][key].name
        table = {"like": f"{found.domain}.{key}", "name": name, "excerpt": found.table["excerpt"]}
        return found._replace(key=key, table=table)

    def _listed(self, kind: type[L]) -> Iterator[tuple[str, str, L, Book]]:
        for file, key, row in self._tables.all(kind):
            if book := self._books.get(row.document):
                yield file, key, row, book
            else:
                self.faults.append(
                    f"{file}: the credit and licence of “{row.document[:60]}” are in its"
                    " Document.json; zip the book's whole folder"
                )

    def _catalogue(self, book: Book) -> Catalogue:
        """The spells and shared traits of a book's edition."""
        features = self._built_in.entries["features"].items()
        changed = () if book.is_current else _CHANGED_IN_2024
        return self._built_in.with_tables(
            {
                "spells": {key: spell for key, (_, spell) in self._spells[book.edition].items()},
                "features": {key: each for key, each in features if key not in changed},
            }
        )


def _point_at_spells(monster: Data, known: Mapping[str, tuple[str, Power]]) -> None:
    if "spells" in monster:
        monster["spells"] = [known[name][0] for name in monster["spells"]]
    for power in monster.get("powers", {}).values():
        if "like" in power:
            key, spell = known[power["like"].removeprefix("spells.")]
            power["like"] = f"spells.{key}"
            if spell.excerpt:  # Its text would otherwise be saved with every fight.
                power["excerpt"] = {"text": []}
