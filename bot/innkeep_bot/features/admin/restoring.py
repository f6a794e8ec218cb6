"""/admin restore: choose or upload, look, and only then apply."""

import asyncio
import shutil
from functools import partial
from pathlib import Path

from discord import Attachment

from innkeep_bot.custody.packing import LARGEST_SAVE, Label, label_of
from innkeep_bot.custody.restoring import Fitting, fit
from innkeep_bot.custody.surveying import Loss, Survey, loss_from, survey
from innkeep_bot.custody.vetting import ASK_THE_HOST, apart, vet
from innkeep_bot.errands import fetched
from innkeep_bot.store import saves
from innkeep_bot.store.backups import Backup
from innkeep_bot.store.restoring import restore
from innkeep_bot.ui.card import Card
from innkeep_bot.ui.features import RED, Press
from innkeep_bot.ui.words import tip
from innkeep_rules.kernel import Intent, Refused, Staff

from . import cards, offers
from .cards import feature
from .duty import Call, Duty
from .offers import Offer
from .seating import places_for

LARGEST_UPLOAD = 50 * 2**20
"""Limit on backups: one file for /admin restore, in bytes."""


class ListBackups(Duty):
    costly = False

    async def do(self, call: Call) -> Card:
        card = Card(["To restore from a file, use `/admin restore file:`."])
        if kept := await _kept(call):
            card.lines.insert(0, "Pick a backup to see what it holds. Nothing changes yet.")
            card.offer(choose.menu("Backups that the host keeps", map(cards.as_option, kept)))
        else:
            card.lines.insert(0, "Innkeep's host has no backup yet. `/admin backup` takes one.")
        return card


class PreviewKept(Duty):
    name: str

    async def do(self, call: Call) -> Card:
        backup = next((each for each in await _kept(call) if each.name == self.name), None)
        if not backup:
            raise Refused("That backup is no longer kept. /admin restore lists those that are.")
        offer = offers.begin(call.server)
        offer.parts[1] = backup.path
        return await _preview(call, offer)


class TakeUpload(Duty):
    costly = False  # Its attachment has been counted.

    file: Attachment

    async def do(self, call: Call) -> Card:
        if self.file.size > LARGEST_UPLOAD:
            raise Refused(f"That is over {LARGEST_UPLOAD >> 20} MiB. Send /admin backup's parts.")
        data = await fetched(self.file)
        async with saves.scratch_off_the_loop(call.server.path) as folder:
            await asyncio.to_thread((path := folder / "upload").write_bytes, data)
            label = await apart(partial(label_of, path))
            offer = offers.standing(call.server)
            if not (offer and offer.awaits(label)):
                offer = offers.begin(call.server, label.but(part=1))
            offer.parts[label.part] = path.replace(offer.folder / str(label.part))
            size = sum(each.stat().st_size for each in offer.parts.values())
        if size > LARGEST_SAVE:
            offers.withdraw(call.server)
            raise Refused(f"Those parts come to over {LARGEST_SAVE >> 20} MiB. {ASK_THE_HOST}")
        if missing := sorted(set(range(1, label.parts + 1)).difference(offer.parts)):
            return cards.awaiting(label, missing)
        return await _preview(call, offer)


class Apply(Duty):
    """It is fitted afresh, since a member may have been erased since its preview."""

    token: str

    async def do(self, call: Call) -> Card:
        server, offer = call.server, offers.standing(call.server)
        if not (offer and offer.stands(self.token)):
            raise Refused("That preview is used or out of date. Start again with /admin restore.")
        async with saves.scratch_off_the_loop(server.path) as folder:
            await asyncio.to_thread(shutil.copyfile, offer.vetted, draft := folder / "draft.sqlite")
            async with server.closed():  # No card of the old game may be newer than this press.
                loss = await asyncio.to_thread(lambda: loss_from(server.path, survey(draft)))
                again = await _fit(call, offer, draft, loss)
                safety = await asyncio.to_thread(restore, server.path, draft, call.now, call.user)
        offers.withdraw(server)
        card = cards.restored(again)
        if safety and safety.why != "damaged":
            card.say(tip("The game as it stood just now is kept as a backup."))
            card.offer(look_at.button("Take it back", safety.name))
        return card


class Cancel(Duty):
    costly = False

    token: str

    async def do(self, call: Call) -> Card:
        if (offer := offers.standing(call.server)) and offer.stands(self.token):
            offers.withdraw(call.server)
        return Card(["Nothing was restored."])


async def _kept(call: Call) -> list[Backup]:
    return [each for each in await call.server.backups() if each.why != "damaged"]


async def _places(call: Call, label: Label, held: Survey, loss: Loss | None) -> dict[int, int]:
    played_in, here = loss.present.tables if loss else (), call.interaction.channel_id or 0
    return await places_for(call.guild, held.tables, label.channels, played_in, here)


async def _fit(call: Call, offer: Offer, draft: Path, loss: Loss | None) -> int:
    """No backup says who the GMs are, unless it is the host's and the only word on that."""
    staff = loss.present.staff if loss else Staff.blank if offer.label else None
    fitting = Fitting(call.interaction.id, staff, offer.places)
    return await fit(draft, call.server.path, call.game.stockroom, fitting)


async def _preview(call: Call, offer: Offer) -> Card:
    path = call.server.path
    try:
        async with saves.scratch_off_the_loop(path) as folder:
            sources, draft = list(offer.parts.values()), folder / "draft.sqlite"
            await apart(partial(vet, sources, draft, "member" if offer.label else "innkeep"))
            await asyncio.to_thread(shutil.copyfile, draft, offer.vetted)
            held = await asyncio.to_thread(survey, draft)
            loss = await asyncio.to_thread(loss_from, path, held)
            if offer.label:
                offer.places = await _places(call, offer.label, held, loss)
            erased = await _fit(call, offer, draft, loss)  # A rehearsal, so that Apply will work.
            fitted = await asyncio.to_thread(survey, draft)
    except Exception:
        offers.withdraw(call.server)
        raise
    card = cards.preview(fitted, loss, erased, has_save=path.exists())
    if offer.label and offer.places is not None:
        cards.add_moves(card, held.tables, offer.label.channels, offer.places)
    token = offer.shown()
    card.offer(apply.button("Apply", token, style=RED), cancel.button("Cancel", token))
    return card


# These answer in a new message, since only that shows that Innkeep is at work.
@feature.control("backups", private=True)
def choose(press: Press) -> Intent:
    return PreviewKept(name=press.values[0])


@feature.control("backup", private=True)
def look_at(_press: Press, name: str) -> Intent:
    return PreviewKept(name=name)


@feature.control("restore", private=True)
def apply(_press: Press, token: str) -> Intent:
    return Apply(token=token)


@feature.control("no-restore", private=True, in_place=True)
def cancel(_press: Press, token: str) -> Intent:
    return Cancel(token=token)
