"""/gm balances: reading the spreadsheet, and the preview that the GM accepts."""

import asyncio

from discord import Attachment

from innkeep_bot.errands import Errand, Visit, fetched
from innkeep_bot.features.bag import coins
from innkeep_bot.ui.card import Card
from innkeep_bot.ui.features import GREEN, Press
from innkeep_bot.ui.words import counted, who
from innkeep_rules.kernel import Intent, Refused
from innkeep_rules.systems import advancement

from .cards import feature

LARGEST_FILE = 2**20
"""Limit on gear: a file for /gm balances, in bytes."""


class ReadBalances(Errand):
    file: Attachment

    async def run(self, visit: Visit) -> Intent:
        if self.file.size > LARGEST_FILE:
            raise Refused(f"A file of balances is at most {LARGEST_FILE >> 20} MiB. Split it up.")
        return await asyncio.to_thread(_read, self.file.filename, await fetched(self.file))


def _read(filename: str, data: bytes) -> Intent:
    from innkeep_content.importers.characters.balances import read_balances

    return read_balances(filename, data)


@feature.control("balances", once=True)
def apply(_press: Press, cue: str) -> Intent:
    return advancement.ApplyBalances(cue=cue)


@feature.draws
def shown(card: Card, event: advancement.BalancesShown) -> None:
    lines = []
    for each in event.changes:
        (xp, new_xp), (copper, new_copper) = each.xp, each.copper
        moved = [f"{xp:,} → {new_xp:,} XP"] * (xp != new_xp)
        moved += [f"{coins(copper)} → {coins(new_copper)}"] * (copper != new_copper)
        lines.append(f"{who(each.creature)}: {', '.join(moved)}")
    if event.unchanged or not lines:
        lines.append(f"{counted(event.unchanged, 'character')} would not change.")
    card.show("XP and gold", lines)
    if event.changes:
        card.offer(apply.button("Apply", event.cue, style=GREEN))


@feature.draws
def applied(card: Card, event: advancement.BalancesSet) -> None:
    card.say(f"📒 XP and gold are set from a spreadsheet for {counted(event.count, 'character')}.")
