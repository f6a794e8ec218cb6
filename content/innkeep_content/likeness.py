"""`like = "items.longsword"`: a table that starts as a copy of another entry."""

from typing import Any

from innkeep_rules.vocabulary import title

Tables = dict[str, dict[str, dict[str, Any]]]


def resolved(value: Any, tables: Tables, *, top: bool = False, seen: tuple[str, ...] = ()) -> Any:
    """`value` with every `like` in it filled in. Raises LookupError, saying why, if one cannot be.

    A whole entry is named after its own id. A table inside one keeps the name of what it is like.
    """
    if isinstance(value, list):
        return [resolved(item, tables, seen=seen) for item in value]
    if not isinstance(value, dict):
        return value
    own = {key: resolved(item, tables, seen=seen) for key, item in value.items() if key != "like"}
    if "like" not in value:
        return own

    like = str(value["like"])
    domain, _, key = like.partition(".")
    if key not in tables.get(domain, {}):
        raise LookupError(f"there is no “{like}” to be like; write it as in items.longsword")
    if like in seen:
        raise LookupError(f"“{like}” is like itself")
    model = {"name": title(key), **resolved(tables[domain][key], tables, seen=(*seen, like))}
    if top:
        del model["name"]
    return _merged(model, own)


def _merged(model: dict[str, Any], own: dict[str, Any]) -> dict[str, Any]:
    shared = (k for k in own if isinstance(own[k], dict) and isinstance(model.get(k), dict))
    return model | own | {key: model[key] | own[key] for key in shared}
