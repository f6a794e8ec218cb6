"""From a cell's text to the kind of value that its field takes."""

import re
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import BaseModel

from innkeep_content.formats import from_toml
from innkeep_rules.kernel import Refused, fold
from innkeep_rules.systems.tables import is_date
from innkeep_rules.vocabulary import Id

_NUMBER = re.compile(r"[-+]?[0-9]{1,15}(?:\.[0-9]{1,20}|/[1-9][0-9]?)?")
_TWO_WAYS = re.compile(r"[-+]?[1-9][0-9]{0,2}(?:,[0-9]{3}|\.[0-9]{2}0)")
"""A comma or a point marks thousands in one country, and a fraction in the next."""
_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}(?:[,\s][0-9]{3}){1,2}")
_TRUTHS = {"true": True, "yes": True, "false": False, "no": False}


def value_of(cell: str, model: type[BaseModel], path: Sequence[str]) -> Any:
    """What cannot be made to fit is left as text, for the entry's own check to name."""
    return _fitted(cell, _kinds_at(model, tuple(path)))


def _fitted(cell: str, kinds: tuple[Any, ...]) -> Any:
    if cell.startswith(("[", "{")) and not all(kind in (str, Id) for kind in kinds):
        return from_toml(f"value = {cell}")["value"]
    lists = [k for k in kinds if get_origin(k) is tuple and ("," in cell or ... in get_args(k))]
    if items := [kind for each in lists for kind in _items(each)]:
        parts = filter(None, map(str.strip, cell.split(",")))
        return [_fitted(part, tuple(items)) for part in parts]
    if str in kinds:
        return cell
    if Id in kinds:
        return "-".join(cell.lower().split())
    words = (word for kind in kinds if get_origin(kind) is Literal for word in get_args(kind))
    known = {fold(str(word)): word for word in words} | (_TRUTHS if bool in kinds else {})
    if fold(cell) in known:
        return known[fold(cell)]
    if int not in kinds and float not in kinds:
        return cell
    is_grouped = _THOUSANDS.fullmatch(cell) and (float not in kinds or cell[-4].isspace())
    return int(re.sub(r"\D", "", cell)) if is_grouped else _number(cell)


def _number(cell: str) -> float:
    text = cell.replace("−", "-").replace(",", ".")
    if is_date(text):
        raise Refused(f"a spreadsheet made it the date “{cell}”; type a decimal, such as 0.5")
    if _TWO_WAYS.fullmatch(cell) or not _NUMBER.fullmatch(text):
        raise Refused(f"“{cell[:60]}” is not a plain number; write it as 1500, 0.5 or 1/4")
    number = Fraction(text)
    return int(number) if number.denominator == 1 else float(number)


@lru_cache(maxsize=1024)
def _kinds_at(model: type[BaseModel], path: tuple[str, ...]) -> tuple[Any, ...]:
    """The types that a column such as `weapon.damage` can hold."""
    kinds: list[Any] = [model]
    for step in path:
        kinds = [inner for kind in kinds for inner in _inside(kind, step)]
    return tuple(kinds)


def _inside(kind: Any, step: str) -> Iterator[Any]:
    if get_origin(kind) is dict:
        yield from _members(get_args(kind)[1])
    elif get_origin(kind) is tuple:
        yield from (inner for item in _items(kind) for inner in _inside(item, step))
    elif isinstance(kind, type) and issubclass(kind, BaseModel):
        for name, field in kind.model_fields.items():
            if step == (field.alias or name):
                yield from _members(field.annotation)


def _items(kind: Any) -> Iterator[Any]:
    return _members(get_args(kind)[0])


def _members(kind: Any) -> Iterator[Any]:
    if get_origin(kind) is Annotated and kind != Id:
        yield from _members(get_args(kind)[0])
    elif get_origin(kind) in (Union, UnionType):
        yield from (member for each in get_args(kind) for member in _members(each))
    elif kind is not NoneType:
        yield kind
