"""How much of an entry the engine does, worked out from the entry alone."""

from typing import Any, Literal, get_args

from innkeep_rules.kernel import Model

from .deferring import Deferred

Label = Literal["automated", "assisted", "narrated"]
LABELS: tuple[Label, ...] = get_args(Label)

_MECHANICS = frozenset({
    "attack", "save", "check", "damage", "heal", "become", "remove", "resource", "move", "use",
    "amend", "stat", "includes", "counts_as", "shape", "weapon", "armor", "hp", "spawn", "zone",
    "reveal", "dispel", "rest", "roll", "clears", "light", "fall", "drop", "corrode", "mend",
})  # fmt: skip
"""Fields that roll or change something. Ops that only steer others, or narrate, are not here."""
_BOOKKEEPING = frozenset({"level", "cost", "uses", "pools", "duration", "apply", "consumable"})

_Fields = dict[str, Any]


def automation(*entries: Model) -> Label:
    """The label of an entry, taken together with any that it borrows."""
    parts = _parts(entries)
    if not any(map(_is_mechanical, parts)):
        tracked = any(not _BOOKKEEPING.isdisjoint(part) for part in parts)
        return "assisted" if tracked else "narrated"
    return "assisted" if any(map(_is_left_to_the_table, parts)) else "automated"


def has_mechanics(*entries: Model) -> bool:
    """Whether it does more than pay its cost and run its clock."""
    return any(map(_is_mechanical, _parts(entries)))


def notes_in(*entries: Model) -> list[tuple[str, str]]:
    """Every note at any depth, each after the name of the part that has it."""
    found = ((part.get("name", ""), part["note"]) for part in _parts(entries) if "note" in part)
    return list(dict.fromkeys(found))


def _is_mechanical(part: _Fields) -> bool:
    return not _MECHANICS.isdisjoint(part) or isinstance(part.get("apply"), str)


def _is_left_to_the_table(part: _Fields) -> bool:
    is_idle_power = "activation" in part and not ("ops" in part or "leaves" in part)
    return is_idle_power or "note" in part or "narrate" in part


def _parts(entries: tuple[Model, ...]) -> list[_Fields]:
    """The filled fields of every model inside."""
    parts: list[_Fields] = []
    values: list[Any] = list(entries)
    for value in values:
        kind = type(value)
        if kind is tuple:
            values += value
        elif kind is dict or kind is Deferred:
            values += value.values()
        elif kind is not str and hasattr(value, "__dict__"):
            parts.append(filled := {key: inner for key, inner in vars(value).items() if inner})
            values += filled.values()
    return parts
