"""Roll tables."""

from .ranges import DICE, RANGE, is_date, span
from .rolls import ListTables, ResultDrawn, RollOn, ShowTable, TableShown, TablesListed
from .schema import DEEPEST, MOST_ROLLS, TABLES, RollTable, system

__all__ = [
    "DEEPEST",
    "DICE",
    "MOST_ROLLS",
    "RANGE",
    "TABLES",
    "ListTables",
    "ResultDrawn",
    "RollOn",
    "RollTable",
    "ShowTable",
    "TableShown",
    "TablesListed",
    "is_date",
    "span",
    "system",
]
