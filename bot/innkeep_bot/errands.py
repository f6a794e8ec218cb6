"""Slow work that comes before an intent, such as fetching and reading an upload."""

from typing import ClassVar, NamedTuple

from discord import Attachment, Interaction
from pydantic import ConfigDict

from innkeep_bot.game import Game, Reply
from innkeep_bot.stock import Stock
from innkeep_bot.store import Server
from innkeep_bot.ui.card import Card
from innkeep_bot.ui.sending import UNDELIVERED
from innkeep_rules.kernel import (
    GM_DESK,
    NOT_A_GM,
    SERVER,
    Catalogue,
    Intent,
    Policy,
    Refused,
    Request,
    Staff,
)
from innkeep_rules.systems.custody import Restored
from innkeep_rules.systems.settings import Options, refuse_if_off


class Visit(NamedTuple):
    """What an errand works with. The server's lock is not held, so play goes on meanwhile."""

    game: Game
    server: Server
    stock: Stock
    request: Request

    @property
    def catalogue(self) -> Catalogue:
        return self.stock.rules.catalogue

    async def submit(self, intent: Intent) -> Reply:
        """Decide something on the way, for the same member in the same scene."""
        request = self.request.but(intent=intent)
        return await submit(self.game, self.server, request, private=True)


class Labour(Intent):
    """It is played like any intent, but the shell carries it out."""

    model_config = ConfigDict(arbitrary_types_allowed=True)
    costly: ClassVar[bool] = False
    """Whether the tighter rate limit applies. It always does to a command with an attachment."""


class Errand(Labour):
    """It never reaches the rules: what it returns does."""

    policy: ClassVar[Policy] = GM_DESK

    async def run(self, visit: Visit) -> Intent | Card:
        raise NotImplementedError


class Chore(Labour):
    """Work on a server's save as a whole. It needs no game that loads, and says who may do it."""

    costly = True

    async def run(self, game: Game, request: Request, interaction: Interaction) -> Card:
        raise NotImplementedError


async def submit(
    game: Game,
    server: Server,
    request: Request,
    *,
    once: str | None = None,
    private: bool = False,
    pressed: int = 0,
) -> Reply:
    """`Game.submit`, for a request that may be an errand."""
    if isinstance(errand := request.intent, Errand):
        found = await errand.run(await _visit(game, server, request, pressed))
        if isinstance(found, Card):
            return Reply(found, None)
        request = request.but(intent=found)
    return await game.submit(server, request, once=once, private=private, pressed=pressed)


async def fetched(file: Attachment) -> bytes:
    try:
        return await file.read()
    except UNDELIVERED as error:
        raise Refused("Discord did not hand over that file. Try again.") from error


async def _visit(game: Game, server: Server, request: Request, pressed: int) -> Visit:
    """What the rules would refuse in the end is refused before the work."""
    async with server.lock:
        state = await server.loaded()
    state.get(Restored, SERVER).refuse_older(pressed)
    refuse_if_off(state.get(Options, SERVER), game.registry.module_of(type(request.intent)))
    if request.intent.policy.gm_only and not state.get(Staff, SERVER).includes(request.caller):
        raise Refused(NOT_A_GM)
    return Visit(game, server, await game.stock(server), request)
