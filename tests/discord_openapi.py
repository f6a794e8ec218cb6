"""Discord's OpenAPI file, where it lies beside the checkout. A breach raises AssertionError."""

import json
import re
from functools import cache
from pathlib import Path

from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match

OPENAPI = Path(__file__).resolve().parents[2] / "shared" / "data" / "discord-openapi.json"


def check_route(method, path):
    if OPENAPI.exists() and not _routes(method.lower()).fullmatch(path):
        raise AssertionError(f"OpenAPI has no {method} {path}")


def check_body(body, schema):
    if OPENAPI.exists() and (error := _schema_error(json.dumps(_with_string_ids(body)), schema)):
        raise AssertionError(f"OpenAPI {schema}: {error}")


def _with_string_ids(value, owner=None):
    """discord.py sends some ids as integers, which Discord takes and its schema does not."""
    if isinstance(value, list):
        return [_with_string_ids(each, owner) for each in value]
    if isinstance(value, dict):
        has_id = owner in {"attachments", "emoji", "default_values"}
        return {
            key: _with_string_ids(each, "snowflake" if has_id and key == "id" else key)
            for key, each in value.items()
        }
    is_id = owner in {"snowflake", "users", "roles"} and isinstance(value, int)
    return str(value) if is_id else value


@cache
def _schema_error(text, schema):
    error = best_match(_validator(schema).iter_errors(json.loads(text)))
    return None if error is None else f"{error.json_path}: {error.message:.300}"


@cache
def _validator(schema):
    return Draft202012Validator(
        {"$ref": f"#/components/schemas/{schema}", "components": _file()["components"]}
    )


@cache
def _routes(method):
    paths = [path for path, operations in _file()["paths"].items() if method in operations]
    return re.compile("|".join(re.sub(r"\{\w+\}", "[^/]+", path) for path in paths))


@cache
def _file():
    return json.loads(OPENAPI.read_bytes())
