"""Saying what is wrong with an entry, where it is, and what to try."""

import re
from collections.abc import Collection, Iterable, Iterator
from functools import cache
from typing import Any, get_args

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails
from rapidfuzz import fuzz

from innkeep_rules.kernel import Refused, complaint, fold, suggest

from .limits import MOST_FAULTS

Path = tuple[str | int, ...]

_MAY_BE_MISPLACED = ("extra_forbidden", "model_type", "dict_type")
_WANTED = {
    **dict.fromkeys(("model_type", "dict_type"), "a table of fields"),
    **dict.fromkeys(("int_type", "int_parsing", "int_from_float"), "a whole number"),
    **dict.fromkeys(("float_type", "float_parsing", "finite_number"), "a number"),
    **dict.fromkeys(("bool_type", "bool_parsing"), "true or false"),
    **dict.fromkeys(("tuple_type", "list_type"), "a list, in square brackets"),
    "string_type": "text, in quotation marks",
}
_BOUNDS = {
    "greater_than": "it must be more than {gt:,.10g}; raise it",
    "greater_than_equal": "it must be at least {ge:,.10g}; raise it",
    "less_than_equal": "it can be {le:,.10g} at most; lower it",
    "string_too_short": "it is blank; fill it in",
    "string_too_long": "it can have {max_length:,} characters at most; shorten it",
    "too_short": "it needs at least {min_length}, and has {actual_length}; add more",
    "too_long": "it can hold {max_length:,} at most; remove some",
}
_ALIKE = 60
"""Out of 100. Less than this would offer `gear` for `remarks`."""


class ContentError(Refused):
    """Everything that is wrong with some packs, one line for each fault."""

    def __init__(self, faults: list[str]) -> None:
        super().__init__("\n".join(faults))
        self.faults = faults


def explained(
    error: ValidationError,
    written: Any,
    place: tuple[str, ...] = (),
    model: type[BaseModel] = BaseModel,
    sections: Collection[str] = (),
) -> list[str]:
    """Each fault as `place.field: what is wrong`, for something that was to be a `model`.

    `sections` are the tables that can open a file, if its format has [section] lines.
    """
    faults = [(_as_written(f, written), f) for f in error.errors(include_url=False)[:MOST_FAULTS]]
    # Where a field takes a word or a table, a fault in the table also comes as "not a word".
    outer = {path[:length] for path, _ in faults for length in range(len(path))}
    lines = []
    for path, fault in faults:
        if fault["type"] == "string_type" and path in outer:
            continue
        if sections and (said := _misplaced(fault, path, written, place, model, sections)):
            where = place
        else:
            where, said = (*place, *map(str, path)), _reworded(fault, model)
        lines.append(f"{'.'.join(where)}: {said}" if where else said)
    return list(dict.fromkeys(lines))


def _as_written(fault: ErrorDetails, written: Any) -> Path:
    """Its path, less the names that pydantic gives to the members of a union."""
    path: list[str | int] = []
    steps = fault["loc"]
    for before, step, after in zip((None, *steps), steps, (*steps[1:], None), strict=False):
        if isinstance(step, int):
            path.append(step)
            if isinstance(written, list) and step < len(written):  # One item needs no brackets.
                written = written[step]
        elif fault["type"] == "missing" and after is None:
            path.append(step)
        elif isinstance(written, dict) and step in written:
            is_missing = fault["type"] == "missing" and (step, after) == steps[-2:]
            names_an_op = isinstance(before, int) and (after in written or is_missing)
            if not names_an_op:
                path.append(step)
                written = written[step]
    return tuple(path)


def _misplaced(
    fault: ErrorDetails,
    path: Path,
    written: dict[str, Any],
    place: tuple[str, ...],
    model: type[BaseModel],
    sections: Collection[str],
) -> str:
    """In TOML, every key after a [section] line belongs to that section."""
    key, own = str(path[-1]) if path else "", ".".join(place)
    section = ".".join([own, *(step for step in path[:-1] if isinstance(step, str))])
    if fault["type"] == "missing" and len(path) == 1:
        section = next(_holding(key, written, own), own)
    elif fault["type"] not in _MAY_BE_MISPLACED:
        return ""
    if section != own and key in _keys_of(model):
        return f"“{key}” fell under [{section}]; move it above that line, under [{own}]"
    if fault["type"] == "extra_forbidden" and key in sections and isinstance(fault["input"], dict):
        return f"“{key}” fell under [{section}]; move it above the file's first section"
    return ""


def _holding(key: str, table: dict[str, Any], section: str) -> Iterator[str]:
    if key in table:
        yield section
    for name, inner in table.items():
        for each in inner if isinstance(inner, list) else [inner]:
            if isinstance(each, dict):
                yield from _holding(key, each, f"{section}.{name}")


def _reworded(fault: ErrorDetails, model: type[BaseModel]) -> str:
    match fault["type"]:
        case "missing":
            return "it is missing; add it"
        case "extra_forbidden":
            keys = _keys_of(model) if len(fault["loc"]) == 1 else _keys_within(model)
            key = str(fault["loc"][-1])
            hint = _nearest(key, [each for each in keys if each != key])
            return "there is no such field here" + (hint or "; remove it")
        case kind if kind in _WANTED:
            return f"it must be {_WANTED[kind]}"
        case kind if kind in _BOUNDS:
            return _BOUNDS[kind].format(**fault["ctx"])
        case "literal_error":
            allowed = re.findall("'(.*?)'", fault["ctx"]["expected"])
            given = str(fault["input"])[:60]
            hint = _nearest(given, allowed) or f"; use {fault['ctx']['expected']}"
            return f"it cannot be “{given}”{hint}"
    return complaint(fault)


def _nearest(word: str, known: Collection[str]) -> str:
    nearest = suggest(word[:60], sorted(known, key=len), 1)
    is_like = nearest and (fold(word) in nearest[0] or fuzz.ratio(fold(word), nearest[0]) >= _ALIKE)
    return f"; did you mean {nearest[0]}?" if is_like else ""


def _keys_of(model: type[BaseModel]) -> list[str]:
    return [field.alias or name for name, field in model.model_fields.items()]


@cache
def _keys_within(model: type[BaseModel]) -> list[str]:
    """The keys of every table that can be inside one."""
    kinds: list[Any] = [model]
    keys: set[str] = set()
    for kind in kinds:
        inner: Iterable[Any] = get_args(kind)
        if isinstance(kind, type) and issubclass(kind, BaseModel):
            keys.update(_keys_of(kind))
            inner = [field.annotation for field in kind.model_fields.values()]
        kinds += [each for each in inner if each not in kinds]
    return sorted(keys)
