"""A file to start from, for each kind of content. It uploads as it is."""

from typing import Any, Literal

from innkeep_rules.kernel import Domain
from innkeep_rules.rulesets import DEFAULT
from innkeep_rules.systems import generic
from innkeep_rules.systems.tables import TABLES
from innkeep_rules.systems.traps import TRIGGERS

from .importers.tabular import DOMAIN
from .layers import Layer
from .loading import built_in
from .rows import as_file
from .writing import cells, toml_heading, toml_lines

Format = Literal["csv", "xlsx", "toml"]

_MODELS = {"monsters": "ogre", "items": "longsword", "spells": "fireball", "tables": "travellers"}
"""Any other domain's is its first entry."""
_WITH_NONE_BUILT_IN: dict[Domain[Any], dict[str, Any]] = {
    generic.PRESETS: {"modifiers": "checks -1", "duration": "3 rounds"},
    generic.READY_MADE: {"playable": True, "attributes": {}},
    TABLES: {"rows": [{"roll": "1-4", "text": "Rain"}, {"roll": "5-6", "text": "Sun"}]},
    TRIGGERS: {
        "on": "enter",
        "ops": {"save": "dex", "dc": 12, "half": {"damage": "2d6", "type": "fire"}},
    },
}
NOT_COPIED = frozenset({"name", "page", "legacy_ids"})
"""What is true of an entry, and not of a copy."""


def template(domain: str, form: Format, ruleset: str = DEFAULT.id) -> tuple[str, bytes]:
    """Its filename and its bytes."""
    filename = f"my-{domain}.{form}"
    key = generic.IN_PLAY if domain == generic.GAME.name else "my-example"
    table: dict[str, Any] = {"name": "My Example"} | _example(domain, built_in(ruleset))
    if form == "toml":
        return filename, "\n".join([toml_heading(domain, key), *toml_lines(table), ""]).encode()
    if domain == TABLES.name:
        # No spreadsheet makes a date of a range with an en dash.
        rows = [[row["roll"].replace("-", "–"), row["text"]] for row in table["rows"]]
        return filename, as_file(filename, {domain: [["Roll", "Result"], *rows]})
    record = {DOMAIN: domain, "id": key} | cells(table)
    return filename, as_file(filename, {domain: [list(record), list(record.values())]})


def _example(domain: str, base: Layer) -> dict[str, Any]:
    written = _WITH_NONE_BUILT_IN.get(base.registry.domains[domain])
    otherwise = {"": written} if written else built_in().tables.get(domain) or {"": {}}
    tables = base.tables[domain] or otherwise
    model = tables.get(_MODELS.get(domain, "")) or next(iter(tables.values()))
    return {key: value for key, value in model.items() if key not in NOT_COPIED}
