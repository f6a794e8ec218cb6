"""Telling whose file it is."""

import json
from typing import Any

from pydantic import ValidationError

from innkeep_content.bulk import check_bulk
from innkeep_content.formats import json_number
from innkeep_content.text import decoded
from innkeep_rules.kernel import Refused, complaint
from innkeep_rules.systems import advancement
from innkeep_rules.systems.advancement import Import, PreviewImport

from . import beyond, foundry
from .common import label

_EXPECTED = "That is not a file from /char export, Foundry or D&D Beyond"
_FROM_A_PDF = (
    "A PDF is not read. In Foundry choose Export Data. For D&D Beyond make the character public,"
    " and save character-service.dndbeyond.com/character/v5/character/ followed by its number."
)


def read_character(data: bytes, name: str = "") -> Import | PreviewImport:
    """The intent that brings it in. Only what the readers ask for gets past here."""
    text, document = _parsed(data)
    match document:
        case {"format": str()} if len(text) <= advancement.LARGEST_FILE:
            return Import(text=text, name=name)
        case {"format": str()}:
            raise Refused("That file is too large to be from /char export. Export it again.")
        case {"success": False}:
            raise Refused("D&D Beyond sent an error. Make the character public, and save it again.")
        case {"data": {"stats": _} as inner} | {"character": {"stats": _} as inner}:
            reader, document = beyond.read, inner
        case {"stats": _}:
            reader = beyond.read
        case {"type": "character", "system": _}:
            reader = foundry.read
        case {"type": "character", "data": _}:
            raise Refused("That file is from before Foundry 10. Export it from a newer version.")
        case {"type": str(), "system": _}:
            raise Refused(
                "That Foundry file is not a player character's. For a monster, use /paste."
            )
        case _:
            raise Refused(f"{_EXPECTED}. /char quick takes typed numbers.")
    try:
        dossier = reader(document)
    except ValidationError as error:
        place = ".".join(map(str, error.errors()[0]["loc"]))
        raise Refused(
            f"That character cannot be read ({label(place)}: {complaint(error)})."
            " Export it again, or type its numbers into /char quick."
        ) from None
    return PreviewImport(dossier=dossier.but(name=label(name) or dossier.name))


def _parsed(data: bytes) -> tuple[str, Any]:
    if len(data) > advancement.LARGEST_IMPORT:
        raise Refused(advancement.TOO_LARGE)
    if data.startswith(b"%PDF"):
        raise Refused(_FROM_A_PDF)
    check_bulk(data, "Export just the one character.")
    try:
        text = decoded(data)
        return text, json.loads(text, object_hook=_without_blanks, parse_float=json_number)
    except (ValueError, RecursionError, Refused) as error:
        raise Refused(f"{_EXPECTED} (not JSON: {error}). Export it again.") from None


def _without_blanks(table: dict[str, Any]) -> dict[str, Any]:
    """Both tools write null or nothing for “not set”. A hook also lets other threads run."""
    return {key: value for key, value in table.items() if value is not None and value != ""}
