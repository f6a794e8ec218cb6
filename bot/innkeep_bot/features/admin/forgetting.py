"""Erasing a member, at their own wish or a manager's."""

import asyncio

from innkeep_bot.custody.erasing import forget
from innkeep_bot.custody.surveying import survey
from innkeep_bot.store.backups import DAY, LONGEST_KEPT
from innkeep_bot.ui.card import Card
from innkeep_bot.ui.features import RED, Press
from innkeep_bot.ui.text import escape
from innkeep_bot.ui.words import listing, tip
from innkeep_rules.kernel import Intent, Refused

from .cards import feature
from .duty import NOT_A_MANAGER, Call, Duty

ASKING_LASTS = 15 * 60

WHAT_STAYS = (
    "Play goes on for the others. A bar from the world stays, and so does a nameless count of"
    " starting gold that was spent or handed on."
)
IN_BACKUPS = (
    f"The host's backups hold the data for up to {LONGEST_KEPT // DAY} more days, and restoring one"
    " does not bring it back. Messages in Discord, and files that were downloaded, stay."
)
REMAINS = (
    "⚠️ Innkeep could not overwrite the unused parts of this server's file, where its host could"
    " still find traces. Erase again later to finish that."
)


class _Erasure(Duty):
    for_anyone = True

    user: int

    def _admit(self, call: Call) -> str:
        """Returns what to call them."""
        if self.user == call.user:
            return "you"
        if not call.request.caller.manages_server:
            raise Refused(NOT_A_MANAGER)
        return f"<@{self.user}>"


class AskToErase(_Erasure):
    costly = False

    async def do(self, call: Call) -> Card:
        whom = self._admit(call)
        await call.game.stock(call.server)  # A server that has never played has no file yet.
        characters = (await asyncio.to_thread(survey, call.server.path)).characters
        names = [f"**{escape(name)}**" for name, owner in characters if owner == self.user]
        card = Card()
        card.show(
            "Erase for good?",
            [
                f"This erases what Innkeep holds about {whom} on this server:",
                f"- {listing(names)}, and all they own" if names else "- Any characters",
                "- Macros, notes and whispers",
                "- Ledger lines and past actions",
                "",
                "**Nothing can undo this.**"
                + " To keep a copy, use `/privacy export` first." * (self.user == call.user),
                tip(f"{WHAT_STAYS} {IN_BACKUPS}"),
            ],
        )
        card.offer(erase.button("Erase", self.user, call.now, style=RED), keep.button("Cancel"))
        return card


class Erase(_Erasure):
    asked_at: int

    async def do(self, call: Call) -> Card:
        whom = self._admit(call)
        if abs(call.now - self.asked_at) > ASKING_LASTS:
            raise Refused(
                "That card is from too long ago to erase anything. Use its command again."
            )
        is_clean = await forget(call.game, call.server, self.user, by=call.user)
        done = f"🧹 What Innkeep held about {whom} on this server is erased."
        return Card([done, *[REMAINS] * (not is_clean), tip(IN_BACKUPS)])


class Keep(Duty):
    for_anyone = True
    costly = False

    async def do(self, call: Call) -> Card:
        return Card(["Nothing was erased."])


@feature.control("erase", private=True, in_place=True)
def erase(_press: Press, user: str, asked_at: str) -> Intent:
    return Erase(user=int(user), asked_at=int(asked_at))


@feature.control("no-erase", private=True, in_place=True)
def keep(_press: Press) -> Intent:
    return Keep()
