"""JSON and XML from strangers, within bounds, and checking them against a format's models."""

import json
from typing import Annotated, Any, TypeVar
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from pydantic import BaseModel, Field, ValidationError, model_validator

from innkeep_rules.kernel import Refused, complaint

from .tmx import as_json
from .uploads import Upload, quoted

MOST_PARTS = 250_000
"""Limit on map files: JSON objects and lists, or XML elements and their points."""
MOST_VALUES = 1_500_000
"""Limit on map files: values in a JSON or XML file."""

Number = Annotated[float, Field(allow_inf_nan=False, ge=-1e8, le=1e8)]
P = TypeVar("P", bound="Part")


class Part(BaseModel):
    """A piece of another tool's format. Keys that play has no use for are passed over."""

    @model_validator(mode="before")
    @classmethod
    def _null_is_absent(cls, data: object) -> object:
        if isinstance(data, dict):
            return {key: value for key, value in data.items() if value is not None}
        return data


class Vertex(Part):
    x: Number
    y: Number


def parsed(upload: Upload) -> dict[str, Any] | None:
    """A JSON object, or Tiled's XML in the shape of its JSON. None if it is neither."""
    data, name = upload.data, quoted(upload.path)
    opening = data[:1024].lstrip(b"\xef\xbb\xbf\xfe\xff\0 \t\r\n")[:1]  # After any byte order mark.
    if opening not in (b"{", b"<"):
        return None
    if data.count(b",") + data.count(b"=") > MOST_VALUES:
        raise Refused(f"{name} is too detailed: it has over {MOST_VALUES:,} values. Split it.")
    try:
        if opening == b"<":
            return as_json(_xml(data, name))
        _check_parts(data.count(b"{") + data.count(b"["), name)
        document: dict[str, Any] = json.loads(data)
    except (ValueError, LookupError, expat.ExpatError) as error:
        raise Refused(f"{name} is damaged: {error}. Export it again.") from error
    except RecursionError as error:
        raise Refused(f"{name} is nested too deeply to be a map. Export it again.") from error
    return document


def checked(kind: type[P], document: object, upload: Upload) -> P:
    try:
        return kind.model_validate(document)
    except ValidationError as error:
        place = ".".join(map(str, error.errors()[0]["loc"]))
        where = f" at {quoted(place)}" if place else ""
        raise Refused(
            f"{quoted(upload.path)} is wrong{where}: {complaint(error)}. Export it again."
        ) from error


def _check_parts(parts: int, name: str) -> None:
    if parts > MOST_PARTS:
        raise Refused(f"{name} is too detailed: it has over {MOST_PARTS:,} parts. Split the map.")


def _xml(data: bytes, name: str) -> Element:
    """Expat fetches nothing. With no declarations allowed, nothing can expand either."""
    builder, parser, parts = TreeBuilder(), expat.ParserCreate(), 0

    def doctype(_name: str, _system: str | None, _public: str | None, declares: bool) -> None:
        if declares:
            raise Refused(f"{name} declares XML entities, which Tiled never does. Export it again.")

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal parts
        parts += 1 + attributes.get("points", "").count(",")
        _check_parts(parts, name)
        builder.start(tag, attributes)

    parser.buffer_text = True
    parser.StartDoctypeDeclHandler = doctype
    parser.StartElementHandler = start
    parser.EndElementHandler = builder.end
    parser.CharacterDataHandler = builder.data
    parser.Parse(data, True)
    return builder.close()
