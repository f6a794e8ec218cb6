"""/fight rate: the budget at once, and then the trials as they come in."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import aclosing
from importlib import import_module
from math import ceil, floor

from innkeep_bot import simulator
from innkeep_bot.errands import Errand, Visit
from innkeep_bot.ui.card import Card, Panel, Upload
from innkeep_bot.ui.text import clip, escape
from innkeep_bot.ui.words import counted, listing
from innkeep_rules.systems import encounters, fights

from .forecast import SHARP, Estimate, Forecast, forecast, is_sharp, percent, winning

AT_ONCE = 2
"""Limit on encounters: ratings at once in the bot's process. Others get only the XP budget.

One is played while the next waits for the worker.
"""

HOW_THEY_PLAY = [
    "- The bot plays both sides, from their present HP, slots, places and Initiative.",
    "- The party attacks, casts, heals and reacts, and spends slots and potions freely.",
    "- It does not plan together, hide, use cover, parley or run, and skips what is left to a GM.",
    "- Real players often do better.",
]

_rating: set[int] = set()
"""The servers whose ratings are under way."""


class RateInFull(Errand):
    costly = True

    encounter: str = ""

    async def run(self, visit: Visit) -> Card:
        saved = self.encounter
        rate = encounters.RateEncounter(name=saved) if saved else fights.RateFight()
        budget = (await visit.submit(rate)).card.panels
        (ready,) = (await visit.submit(encounters.SetUpTrials(encounter=saved))).views
        assert isinstance(ready, encounters.TrialsSetUp)
        card = _with(budget, [_progress([])])
        card.sequel = _played_out(visit, ready, budget)
        return card


async def _played_out(
    visit: Visit, ready: encounters.TrialsSetUp, budget: list[Panel]
) -> AsyncGenerator[Card, None]:
    server, library = visit.server, visit.stock.library
    if server.id in _rating or len(_rating) >= AT_ONCE:
        yield _with(budget, ["Another fight is being played out. Try again in ten seconds."])
        return
    _rating.add(server.id)
    try:
        named = filter(None, (*(pack.file for pack in library.packs), library.retired))
        job = simulator.Job(ready.setup, library, {file: await server.file(file) for file in named})
        async with aclosing(simulator.simulate(job, is_sharp)) as reports:
            async for played, is_last in reports:
                if not is_last:
                    yield _with(budget, [_progress(played)])
    finally:
        _rating.remove(server.id)
    yield await _verdict(budget, ready, played)


async def _verdict(
    budget: list[Panel], ready: encounters.TrialsSetUp, played: list[encounters.Trial]
) -> Card:
    if len(played) < simulator.FEWEST_TRIALS:
        slow = f"Only {counted(len(played), 'fight')} ended in the time allowed: too few to go by."
        return _with(budget, [slow, "Try fewer monsters, or no map."])
    found = forecast(played)
    lines = _findings(found)
    card = _with(budget, [clip(escape(listing(list(ready.party))), 300), *lines, *_caveats(found)])
    card.show("How they played", HOW_THEY_PLAY)
    # Only a server that rates a fight pays for Pillow.
    charting = await asyncio.to_thread(import_module, f"{__package__}.chart")
    picture = await asyncio.to_thread(charting.chart, found)
    card.files["forecast.png"] = Upload(picture, ". ".join(lines).replace("*", ""))
    return card


def _findings(found: Forecast) -> list[str]:
    rounds = found.rounds
    return [
        f"The party wins: {_chance(found.win)}",
        f"Someone drops to 0 HP: {_chance(found.drop)}",
        f"Someone dies: {_chance(found.death)}",
        f"Rounds to expect: **{rounds.value:.1f}** ({rounds.low:.1f}–{rounds.high:.1f})",
    ]


def _caveats(found: Forecast) -> list[str]:
    stalled = (
        f"{found.unfinished} reached no end within {encounters.MOST_ROUNDS} rounds,"
        " which is no win."
    )
    ranges = f"From {found.trials} fights. The 95% ranges allow for the dice, not for tactics."
    rough = "It is slow to play, so this is only a rough guide."
    is_rough = found.win.high - found.win.low > SHARP
    return [stalled] * bool(found.unfinished) + [ranges] + [rough] * is_rough


def _chance(estimate: Estimate) -> str:
    low, high = floor(round(100 * estimate.low, 6)), ceil(round(100 * estimate.high, 6))
    return f"**{percent(estimate.value)}** ({low}–{high}%)"


def _progress(played: list[encounters.Trial]) -> str:
    if len(played) < simulator.FEWEST_TRIALS:
        return "⏳ Playing it out…"
    return f"⏳ From {len(played)} fights so far, the party wins {_chance(winning(played))}."


def _with(budget: list[Panel], lines: list[str]) -> Card:
    return Card(panels=[*budget, Panel("Played out", lines)])
