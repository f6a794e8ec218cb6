"""What a member is told when their command comes to nothing, and what the log is told."""

import logging
from typing import Literal

from innkeep_bot.store import AlreadyDone, StoreError
from innkeep_bot.talking.limits import Limited
from innkeep_bot.ui.sending import Responder
from innkeep_rules.kernel import Refused

Ending = Literal["done", "refused", "limited", "repeat", "unsaved", "failed"]

ALREADY_DONE = "That is already done. To do it again, get a new card with /play."
APOLOGY = (
    "Something went wrong on Innkeep's side, and nothing was changed. Try again, and tell its host"
    " if this goes on."
)
RESTARTING = "Innkeep is restarting, and nothing was changed. Try again in a moment."

log = logging.getLogger(__name__)


async def excuse(responder: Responder, error: BaseException, asked: object) -> Ending:
    server_id = responder.interaction.guild_id
    ending: Ending
    match error:
        case Limited():
            ending, words = "limited", str(error)
        case Refused():
            ending, words = "refused", str(error)
        case AlreadyDone():
            ending, words = "repeat", ALREADY_DONE
        case StoreError():
            log.error("Server %s: %s", server_id, error)
            ending, words = "unsaved", error.advice
        case _:
            log.error("Server %s: failed on %r", server_id, asked, exc_info=error)
            ending, words = "failed", APOLOGY
    await responder.refuse(words)
    return ending
