"""A field's type, in an author's words."""

from collections.abc import Iterator, Mapping
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import BaseModel
from pydantic.fields import FieldInfo

from innkeep_rules.systems.areas.schema import Written
from innkeep_rules.vocabulary import terms
from innkeep_rules.vocabulary.areas import Area
from innkeep_rules.vocabulary.conditions import Condition
from innkeep_rules.vocabulary.durations import Duration, Period
from innkeep_rules.vocabulary.formulas import Formula, Number
from innkeep_rules.vocabulary.ops import Op

from .markdown import between, link, one_of

WORD_LISTS = {
    "Creature type": terms.CreatureType,
    "Damage type": terms.DamageType,
    "School": terms.School,
}
"""Too long to spell out at each use."""
_NAMED = (
    (Formula, "[formula](../words.md#formulas)"),
    (Number, "[formula](../words.md#formulas) without dice"),
    (Condition, "[condition](../words.md#conditions)"),
    (Duration, "[duration](../time.md)"),
    (Period, "[length of time](../time.md)"),
    (Area, "[area](../words.md#areas)"),
    (Op, "[op](ops.md)"),
    (Written, "square"),
    (terms.Id, "id"),
)
"""Each is known by the last thing that it is annotated with."""
_PLAIN: dict[object, str] = {
    Any: "",
    bool: "`true` or `false`",
    terms.Moment: "[moment](../words.md#moments)",
    **{words: link(name.lower(), name, "README.md") for name, words in WORD_LISTS.items()},
}


def models_in(kind: Any) -> Iterator[type[BaseModel]]:
    kind, _ = _unwrapped(kind)
    if isinstance(kind, type) and issubclass(kind, BaseModel):
        yield kind
    for inner in get_args(kind):
        yield from models_in(inner)


def told(kind: Any, links: Mapping[Any, str], *outer: Any) -> str:
    """With the link of each model in it. An option has its union's marks too."""
    kind, marks = _unwrapped(kind)
    marks += outer
    for alias, words in _NAMED:
        if any(mark is _unwrapped(alias)[1][-1] for mark in marks):
            return words
    if get_origin(kind) in (Union, UnionType):
        options = [each for each in get_args(kind) if each is not NoneType]
        return " or ".join(told(each, links, *marks) for each in options)
    if get_origin(kind) in (tuple, list, dict):
        return _collection(kind, _limit(marks, "max_length"), links)
    if kind in links:
        return links[kind]
    return _PLAIN[kind] if kind in _PLAIN else _single(kind, marks)


def _unwrapped(kind: Any) -> tuple[Any, list[Any]]:
    """The type as it is written in a pack, and the limits and validators that it is marked with."""
    kind, *marks = get_args(kind) if get_origin(kind) is Annotated else (kind,)
    marks += [each for mark in marks if isinstance(mark, FieldInfo) for each in mark.metadata]
    written = _limit(marks, "json_schema_input_type")
    return written if get_origin(written) else kind, marks


def _limit(marks: list[Any], name: str) -> Any:
    return next((getattr(mark, name) for mark in reversed(marks) if hasattr(mark, name)), None)


def _collection(kind: Any, most: int | None, links: Mapping[Any, str]) -> str:
    parts, limit = get_args(kind), f" (at most {most:,})" if most else ""
    if get_origin(kind) is dict:
        return f"table of {told(parts[0], links)} → {told(parts[1], links)}{limit}"
    if get_origin(kind) is tuple and parts[-1] is not ...:
        return f"[{len(parts)} × {told(parts[0], links)}]"
    return f"list of {told(parts[0], links)}{limit}"


def _single(kind: Any, marks: list[Any]) -> str:
    if get_origin(kind) is Literal:
        return one_of(get_args(kind))
    if kind is str:
        most = _limit(marks, "max_length")
        return f"text of up to {most:,} characters" if most else "text"
    if kind in (int, float):
        noun = "whole number" if kind is int else "number"
        return noun + between(_limit(marks, "ge"), _limit(marks, "le"))
    return "table"
