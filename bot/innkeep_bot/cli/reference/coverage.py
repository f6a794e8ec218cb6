"""The page of how much of the built-in content the engine plays."""

from innkeep_bot.cli.coverage import counted
from innkeep_content import built_in, ruleset_named

from .markdown import document, table

_OPENING = """\
The built-in entries of the 2024 rules, by [automation label](labels.md).
`innkeep content coverage` gives the same figures, and takes a pack or another ruleset."""
_METHOD = """\
Counts are of entries, so each variant of a magic item counts once. Guild spells are left out. The
last row counts the headings of the SRD's classes and subclasses instead, so Metamagic with all its
options is one."""
_2014 = "These are built in. [Uploading the book](../gms/rulesets.md) adds the rest."


def page() -> str:
    blocks = (_OPENING, _counts("2024"), _METHOD, "## The 2014 rules", _2014, _counts("2014"))
    return document("How much is automated", *blocks)


def _counts(ruleset: str) -> str:
    rows = counted(built_in(ruleset_named(ruleset).id).catalogue)
    headings = [name.replace("_", " ").capitalize() for name in ("kind", *rows["spell"])]
    cells = ([kind.capitalize(), *map(str, row.values())] for kind, row in rows.items())
    return table(headings, cells)
