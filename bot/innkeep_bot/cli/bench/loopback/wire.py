"""Ids, constants and errors as Discord sends them."""

import itertools
import time
from typing import Any

Json = dict[str, Any]

APPLICATION_ID = 1_000_000_000_000_000_001
BOT_USER: Json = {
    "id": str(APPLICATION_ID),
    "username": "Innkeep",
    "discriminator": "0",
    "avatar": None,
    "bot": True,
}
APPLICATION: Json = {
    "id": str(APPLICATION_ID),
    "name": "Innkeep",
    "description": "",
    "icon": None,
    "bot_public": False,
    "bot_require_code_grant": False,
    "owner": BOT_USER,
    "verify_key": "",
    "flags": 0,
}
EPHEMERAL = 1 << 6
LOADING = 1 << 7
UPLOAD_LIMIT = 10 * 2**20

_EPOCH_MS = 1_420_070_400_000
_serial = itertools.count()


def snowflake() -> int:
    """A new id with the real time in it, from which discord.py tells an interaction's age."""
    return (time.time_ns() // 1_000_000 - _EPOCH_MS) << 22 | next(_serial) % 2**22


class ApiError(Exception):
    """Becomes an error response."""

    def __init__(self, status: int, code: int, message: str) -> None:
        super().__init__(message)
        self.status = status
        self.body: Json = {"code": code, "message": message}
