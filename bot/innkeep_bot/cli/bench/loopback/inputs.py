"""What Discord's client makes of a member's input. Like it, these refuse what cannot be sent."""

from collections.abc import Mapping, Sequence
from typing import Any

from discord import AppCommandOptionType as Option

from .messages import File, Select, Uploads, walk
from .servers import Channel, Member, Role
from .wire import Json

_ACCEPTS: dict[Option, tuple[type, ...]] = {
    Option.string: (str,),
    Option.integer: (int,),
    Option.number: (int, float),
    Option.boolean: (bool,),
    Option.user: (Member,),
    Option.channel: (Channel,),
    Option.role: (Role,),
    Option.mentionable: (Member, Role),
    Option.attachment: (File,),
}
NESTED = {Option.subcommand.value, Option.subcommand_group.value}


def command_data(
    tree: list[Json],
    path: str,
    values: Mapping[str, object],
    uploads: Uploads,
    focused: str | None = None,
) -> Json:
    """The data for a command such as "gm damage"; with `focused`, for its autocomplete."""
    root, *parents = _find(tree, path)
    declared = {option["name"]: option for option in [root, *parents][-1].get("options", [])}
    if any(option["type"] in NESTED for option in declared.values()):
        raise LookupError(f"/{path} needs a subcommand: {list(declared)}")
    if unknown := values.keys() - declared.keys():
        raise LookupError(f"/{path} has no option {sorted(unknown)}, only {list(declared)}")
    required = {name for name, option in declared.items() if option.get("required")}
    if focused is None and (missing := required - values.keys()):
        raise ValueError(f"/{path} needs {sorted(missing)}")
    if focused and not declared[focused].get("autocomplete"):
        raise ValueError(f"/{path} does not autocomplete {focused}")

    resolved: Json = {}
    options: list[Json] = []
    for name, value in values.items():
        option = {"name": name, "type": declared[name]["type"]}
        if name == focused:
            options.append(option | {"value": str(value), "focused": True})
        else:
            typed = _typed(declared[name], value)
            options.append(option | {"value": _resolve(typed, resolved, uploads)})
    for parent in reversed(parents):
        options = [{"name": parent["name"], "type": parent["type"], "options": options}]
    data = {"id": root["id"], "name": root["name"], "type": 1, "options": options}
    return data | {"resolved": resolved} if resolved else data


def select_data(menu: Select, picks: Sequence[object], uploads: Uploads) -> Json:
    resolved: Json = {}
    values = [
        _resolve(_choose(menu.options, pick) if menu.options else pick, resolved, uploads)
        for pick in picks
    ]
    data = {"custom_id": menu.custom_id, "component_type": menu.type, "values": values}
    return data | {"resolved": resolved} if resolved else data


def modal_data(modal: Json, values: Mapping[str, str]) -> Json:
    """Fill in text inputs, each named by its label or custom id."""
    unused = dict(values)
    rows: list[Json] = []
    for row in modal["components"]:
        for field in (each for each in walk([row]) if each["type"] == 4):
            label = row.get("label") or field.get("label", "")
            value = unused.pop(label, unused.pop(field["custom_id"], field.get("value", "")))
            filled = {"type": 4, "custom_id": field["custom_id"], "value": value}
            child: Json = {"component": filled} if "component" in row else {"components": [filled]}
            rows.append({"type": row["type"]} | child)
    if unused:
        raise LookupError(f"The modal has no text input {list(unused)}")
    return {"custom_id": modal["custom_id"], "components": rows}


def _find(tree: list[Json], path: str) -> list[Json]:
    found, level = [], tree
    for word in path.split():
        named = {node["name"]: node for node in level}
        if word not in named:
            raise LookupError(f"No command /{path}: {word!r} is not among {list(named)}")
        found.append(named[word])
        level = [each for each in named[word].get("options", []) if each["type"] in NESTED]
    return found


def _typed(option: Json, value: Any) -> object:
    kind = Option(option["type"])
    if choices := option.get("choices"):
        return _choose({choice["name"]: choice["value"] for choice in choices}, value)
    if kind is Option.string and type(value) is int:
        value = str(value)
    if type(value) not in _ACCEPTS[kind]:
        raise TypeError(f"{option['name']} takes {kind.name}, not {value!r}")
    size, measure = (len(value), "length") if kind is Option.string else (value, "value")
    low, high = option.get(f"min_{measure}"), option.get(f"max_{measure}")
    if (low is not None and size < low) or (high is not None and size > high):
        raise ValueError(f"{option['name']} takes a {measure} from {low} to {high}, not {size}")
    return value


def _choose(offered: Mapping[Any, object], pick: object) -> object:
    if pick in offered.values():
        return pick
    if pick not in offered:
        raise ValueError(f"{pick!r} is not among {offered}")
    return offered[pick]


def _resolve(value: object, resolved: Json, uploads: Uploads) -> object:
    """The value as it is sent: for an object, its id, with the object added to `resolved`."""
    match value:
        case Member():
            key, entries = str(value.id), {"users": value.user(), "members": value.payload()}
        case Role():
            key, entries = str(value.id), {"roles": value.payload()}
        case Channel():
            key, entries = str(value.id), {"channels": value.payload()}
        case File():
            attachment = uploads.add(value)
            key, entries = attachment["id"], {"attachments": attachment}
        case _:
            return value
    for kind, payload in entries.items():
        resolved.setdefault(kind, {})[key] = payload
    return key
