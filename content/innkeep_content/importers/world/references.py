"""Fields that name other things, in a document that has yet to be checked."""

from typing import Any

from innkeep_content.importers.sources import key_of


def keyed(value: Any, region: str = "") -> Any:
    """One reference, a list of them, or counts by them. Anything else is left for its schema."""
    if isinstance(value, str):
        return key_of(value, region)
    if isinstance(value, list):
        return [key_of(each, region) if isinstance(each, str) else each for each in value]
    if isinstance(value, dict):
        return {key_of(reference, region): count for reference, count in value.items()}
    return value


def with_keys(table: Any, fields: str, region: str = "") -> Any:
    """A table in which these fields hold the catalogue's ids."""
    if not isinstance(table, dict):
        return table
    return table | {name: keyed(table[name], region) for name in fields.split() if name in table}
