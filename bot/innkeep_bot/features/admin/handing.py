"""Handing a member a backup or an export, in as many parts as Discord's limit asks for."""

import asyncio
from collections.abc import AsyncGenerator, Callable
from contextlib import AsyncExitStack
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

from discord import Interaction

from innkeep_bot.custody.exporting import backup_of, export_of
from innkeep_bot.custody.own_data import own_export
from innkeep_bot.store import saves
from innkeep_bot.ui import wire
from innkeep_bot.ui.card import Card, Upload
from innkeep_bot.ui.sending import UNDELIVERED
from innkeep_rules.systems.custody import Deed, NoteDeed

from .duty import Call, Duty

LARGEST_PART = 10 * 2**20
"""Limit on backups: one part of a backup or export that is sent to Discord, in bytes.

What any member can upload to any server, however much this one would take.
"""
SECRETS = "🔒 It holds every secret, whisper and hidden roll, so keep it from the players."


class BackUp(Duty):
    async def do(self, call: Call) -> Card:
        await _note(call, "backup")
        kept = await call.server.back_up("manual", call.now)
        names = {each.id: each.name for each in (*call.guild.channels, *call.guild.threads)}
        what = (
            "🗄️ Backed up. `/admin restore` takes this file, here or on another server, and offers"
            " the copy that Innkeep's host keeps."
        )
        write = partial(backup_of, kept.path, call.server.id, names)
        return await _hand_over(call, "backup", [what, "", SECRETS], write)


class ExportAll(Duty):
    async def do(self, call: Call) -> Card:
        await _note(call, "export")
        what = (
            "This server's whole game as JSON, with its uploads. It is for reading: to restore,"
            " use `/admin backup`."
        )
        return await _hand_over(
            call, "export", [what, "", SECRETS], partial(export_of, call.server.path)
        )


class ExportOwn(Duty):
    for_anyone = True

    async def do(self, call: Call) -> Card:
        game, rules = call.game, (await call.game.stock(call.server)).rules
        what = (
            "Your characters, notes, whispers, actions and ledger on this server. `/char import`"
            " takes a character's JSON file."
        )
        write = partial(own_export, call.server.path, call.user, rules, game.gallery, call.now)
        return await _hand_over(call, "my-data", [what], write)


async def _note(call: Call, deed: Deed) -> None:
    request = call.request.but(intent=NoteDeed(deed=deed))
    await call.game.submit(call.server, request, once=str(call.interaction.id), private=True)


async def _hand_over(
    call: Call, what: str, lines: list[str], write: Callable[[Path, int], list[Path]]
) -> Card:
    stem = f"innkeep-{what}-{datetime.fromtimestamp(call.now, UTC):%Y-%m-%d-%H%M}"
    limit = min(call.interaction.filesize_limit, LARGEST_PART)
    async with AsyncExitStack() as held:
        folder = await held.enter_async_context(saves.scratch_off_the_loop(call.server.path))
        async with call.server.copying:
            parts = await asyncio.to_thread(write, folder, limit)
        if len(parts) == 1:
            data = await asyncio.to_thread(parts[0].read_bytes)
            return Card(lines, files={f"{stem}.zip": Upload(data)})
        sequel = _one_by_one(call.interaction, lines, stem, parts, held.pop_all())
    return Card([*lines, f"It comes in {len(parts)} parts. Sending them…"], sequel=sequel)


async def _one_by_one(
    interaction: Interaction, lines: list[str], stem: str, parts: list[Path], held: AsyncExitStack
) -> AsyncGenerator[Card, None]:
    last = f"All {len(parts)} parts are below. Save every one of them."
    async with held:
        for number, path in enumerate(parts, start=1):
            file = Upload(await asyncio.to_thread(path.read_bytes))
            name = f"{stem}-part-{number}-of-{len(parts)}.zip"
            card = Card([f"Part {number} of {len(parts)}"], files={name: file})
            try:
                await wire.follow_up(interaction, card.message().but(flags=wire.EPHEMERAL))
            except UNDELIVERED:
                last = f"⚠️ Discord did not take part {number} of {len(parts)}. Run it again."
                break
    yield Card([*lines, last])
