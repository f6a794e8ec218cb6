"""A file to start from, for each kind of content. It uploads as it is."""

from typing import Any, Literal

from innkeep_rules.systems.tables import TABLES

from .importers.tabular import DOMAIN
from .loading import built_in
from .rows import as_file
from .writing import cells, toml_heading, toml_lines

Format = Literal["csv", "xlsx", "toml"]

_MODELS = {"monsters": "ogre", "items": "longsword", "spells": "fireball", "tables": "travellers"}
"""Any other domain's is its first entry."""
_WITH_NONE_BUILT_IN: dict[str, dict[str, Any]] = {
    "triggers": {
        "on": "enter",
        "ops": {"save": "dex", "dc": 12, "half": {"damage": "2d6", "type": "fire"}},
    },
}
NOT_COPIED = frozenset({"name", "page", "legacy_ids"})
"""What is true of an entry, and not of a copy."""


def template(domain: str, form: Format) -> tuple[str, bytes]:
    """Its filename and its bytes."""
    filename, key = f"my-{domain}.{form}", "my-example"
    table: dict[str, Any] = {"name": "My Example"} | _example(domain)
    if form == "toml":
        return filename, "\n".join([toml_heading(domain, key), *toml_lines(table), ""]).encode()
    if domain == TABLES.name:
        # No spreadsheet makes a date of a range with an en dash.
        rows = [[row["roll"].replace("-", "–"), row["text"]] for row in table["rows"]]
        return filename, as_file(filename, {domain: [["Roll", "Result"], *rows]})
    record = {DOMAIN: domain, "id": key} | cells(table)
    return filename, as_file(filename, {domain: [list(record), list(record.values())]})


def _example(domain: str) -> dict[str, Any]:
    tables = built_in().tables[domain] or {"": _WITH_NONE_BUILT_IN.get(domain, {})}
    model = tables[_MODELS.get(domain, next(iter(tables)))]
    return {key: value for key, value in model.items() if key not in NOT_COPIED}
