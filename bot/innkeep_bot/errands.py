"""Slow work that comes before an intent, such as fetching and reading an upload."""

from typing import TYPE_CHECKING, ClassVar, NamedTuple

from discord import Attachment, Interaction
from pydantic import ConfigDict

from innkeep_bot.stock import Stock
from innkeep_bot.store import Server
from innkeep_bot.ui.card import Card
from innkeep_bot.ui.sending import UNDELIVERED
from innkeep_rules.kernel import GM_DESK, Catalogue, Intent, Policy, Refused, Request

if TYPE_CHECKING:
    from innkeep_bot.game import Game, Reply


class Visit(NamedTuple):
    """What an errand works with. The server's lock is not held, so play goes on meanwhile."""

    game: "Game"
    server: Server
    stock: Stock
    request: Request

    @property
    def catalogue(self) -> Catalogue:
        return self.stock.rules.catalogue

    async def submit(self, intent: Intent) -> "Reply":
        """Decide something on the way, for the same member in the same scene."""
        request = self.request._replace(intent=intent)
        return await self.game.submit(self.server, request, private=True)


class Errand(Intent):
    """It is played like any intent, but never reaches the rules: what it returns does."""

    model_config = ConfigDict(arbitrary_types_allowed=True)
    policy: ClassVar[Policy] = GM_DESK
    costly: ClassVar[bool] = False
    """Whether the tighter rate limit applies. It always does to a command with an attachment."""

    async def run(self, visit: Visit) -> Intent | Card:
        raise NotImplementedError


class Chore(Intent):
    """Work on a server's save as a whole. It needs no game that loads, and says who may do it."""

    model_config = ConfigDict(arbitrary_types_allowed=True)
    costly: ClassVar[bool] = True

    async def run(self, game: "Game", request: Request, interaction: Interaction) -> Card:
        raise NotImplementedError


async def fetched(file: Attachment) -> bytes:
    try:
        return await file.read()
    except UNDELIVERED as error:
        raise Refused("Discord did not hand over that file. Try again.") from error
