"""The restore that a server is in the middle of. It lasts an hour at most, and no restart."""

import asyncio
import secrets
from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path
from weakref import WeakKeyDictionary

from innkeep_bot.custody.packing import Label
from innkeep_bot.store import Server, saves

LIFE = 3600
"""Limit on backups: how long /admin restore keeps its parts and its card, in seconds."""


class Offer:
    def __init__(self, server: Server, label: Label | None) -> None:
        self.label = label
        """An upload's. A backup that the host has kept has none."""
        self.parts: dict[int, Path] = {}
        self.places: Mapping[int, int] | None = None
        self._token = ""
        """What its Apply button holds, once it has been shown."""
        self._held = ExitStack()
        self.folder = self._held.enter_context(saves.scratch(server.path))
        self.vetted = self.folder / "vetted.sqlite"
        self._expiry = asyncio.get_running_loop().call_later(LIFE, withdraw, server)

    def awaits(self, part: Label) -> bool:
        return self.label == part.but(part=1) and len(self.parts) < part.parts

    def shown(self) -> str:
        self._token = secrets.token_hex(8)
        return self._token

    def stands(self, token: str) -> bool:
        return bool(token) and token == self._token

    def close(self) -> None:
        self._expiry.cancel()
        asyncio.get_running_loop().run_in_executor(None, self._held.close)


_offers: WeakKeyDictionary[Server, Offer] = WeakKeyDictionary()


def standing(server: Server) -> Offer | None:
    return _offers.get(server)


def begin(server: Server, label: Label | None = None) -> Offer:
    withdraw(server)
    _offers[server] = offer = Offer(server, label)
    return offer


def withdraw(server: Server) -> None:
    if offer := _offers.pop(server, None):
        offer.close()
