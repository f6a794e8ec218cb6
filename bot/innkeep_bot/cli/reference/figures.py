"""The constants and fields whose docstrings offer them to the manual.

Such a docstring starts `Limit on maps: squares on a side.` or `Set with /setup turn_time: ...`.
Its words may end `, in seconds`, `, in bytes` or `, in copper`. Later paragraphs are not shown.
"""

import ast
import re
from collections.abc import Callable, Iterator
from importlib import import_module
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

import innkeep_bot
import innkeep_content
import innkeep_rules
from innkeep_bot.ui.words import length
from innkeep_rules.kernel import Record

_UNITS: dict[str, Callable[[Any], str]] = {
    "seconds": lambda seconds: length(round(seconds)),
    "bytes": lambda size: f"{size / 2**20:,g} MiB",
    "copper": lambda copper: f"{copper / 100:,g} gp",
}
_UNIT = re.compile(rf", in ({'|'.join(_UNITS)})\b")


class Figure(NamedTuple):
    subject: str
    meaning: str
    value: str


def figures(opening: str) -> Iterator[Figure]:
    """Those whose docstrings start with these words, in the order of the source."""
    for name, source in _modules():
        if f'"""{opening} ' not in source:
            continue
        for owner, field, docstring in _described(ast.parse(source)):
            if found := re.match(rf"{opening} (.+?): (.+?)\.?(\n\n|$)", docstring, re.DOTALL):
                words, value = " ".join(found[2].split()), _value(name, owner, field)
                told = _UNITS[unit[1]](value) if (unit := _UNIT.search(words)) else spelt(value)
                yield Figure(found[1], _UNIT.sub("", words[0].upper() + words[1:]), told)


def spelt(value: object) -> str:
    if isinstance(value, tuple):
        return ", ".join(map(spelt, value)) or "None"
    if value is None or isinstance(value, bool):
        return str(value)
    return f"{value:,}" if isinstance(value, int | float) else f"`{value}`"


def _modules() -> Iterator[tuple[str, str]]:
    for package in (innkeep_rules, innkeep_content, innkeep_bot):
        folder = Path(package.__path__[0])
        for path in sorted(folder.rglob("*.py")):
            name = ".".join(path.relative_to(folder.parent).with_suffix("").parts)
            yield name.removesuffix(".__init__"), path.read_text("utf-8")


def _described(node: ast.Module | ast.ClassDef, owner: str = "") -> Iterator[tuple[str, str, str]]:
    """Each assignment with a docstring: its class if it is in one, its name and those words."""
    for pair in pairwise(node.body):
        match pair:
            case (
                ast.Assign(targets=[target]) | ast.AnnAssign(target=target),
                ast.Expr(ast.Constant(str(words))),
            ):
                yield owner, ast.unparse(target), words.strip()
    for inner in node.body:
        if isinstance(inner, ast.ClassDef):
            yield from _described(inner, inner.name)


def _value(module: str, owner: str, name: str) -> Any:
    known = vars(import_module(module))
    if not owner:
        return known[name]
    kind = known[owner]
    return (
        getattr(kind.blank, name) if issubclass(kind, Record) else kind.model_fields[name].default
    )
