"""A scene's screened events, boiled down to a few lines. A whole fight is one of them."""

from collections.abc import Iterable

from innkeep_bot.features.bag.cards import coins
from innkeep_bot.ui.card import Card
from innkeep_bot.ui.features import Gallery
from innkeep_bot.ui.text import clip, escape
from innkeep_bot.ui.words import listing, who
from innkeep_rules.kernel import Event
from innkeep_rules.systems import (
    advancement,
    adventures,
    atlas,
    characters,
    effects,
    fights,
    generic,
    inventory,
    loot,
    notes,
    powers,
    rests,
    screens,
    settings,
    traps,
    vitals,
)
from innkeep_rules.systems.creatures import Creature

from .beats import Battle, Handout, Rest

LONG_BREAK = 6 * 3600
"""Limit on notes: the lull after which /recap sees a new session, in seconds."""
FEWEST_LINES = 3
"""So that a recap asked for just after play resumes still tells of last time."""
LONGEST_LINE = 300

_AS_THEY_WERE = (
    characters.CharacterMade,
    generic.Entered,
    generic.Refreshed,
    advancement.LevelGained,
    atlas.MapLaid,
    traps.TrapSprung,
    traps.TrapNoticed,
    inventory.ItemsMoved,
    loot.LootFound,
    screens.Spoke,
    adventures.VoteClosed,
    rests.TimeSpent,
    vitals.Revived,
)
_BETWEEN_FIGHTS = (powers.PowerUsed, effects.EffectApplied, vitals.Damaged, vitals.Died)
_SIGHTINGS = (screens.Revealed, screens.Renamed)
_OF_A_FIGHT = (
    fights.FightStarted,
    fights.FighterJoined,
    fights.FightEnded,
    generic.OrderOpened,
    generic.OrderJoined,
    *_SIGHTINGS,
)
_REWORDED = (advancement.Awarded, adventures.SceneEntered, adventures.AdventureEnded)
TOLD = (*_AS_THEY_WERE, *_BETWEEN_FIGHTS, *_OF_A_FIGHT, *_REWORDED, rests.Rested, settings.Paused)


class _Digest:
    def __init__(self, gallery: Gallery) -> None:
        self.sessions: list[list[str | Rest | Handout | Battle]] = [[]]
        self._gallery = gallery
        self._battle: Battle | None = None

    def take_a_break(self) -> None:
        """A fight is never split, since one by post has a break in every round."""
        if self.sessions[-1] and not self._battle:
            self.sessions.append([])

    def hear(self, event: Event) -> None:
        match event:
            case settings.Paused():
                self.take_a_break()
            case fights.FightStarted():
                self._fight()
            case fights.FighterJoined() | generic.OrderJoined():
                self._fight().meet(event.creature)
            case fights.FightEnded():
                self._end_fight(event)
            case vitals.Damaged() if self._battle:
                self._battle.meet(event.creature, event.health.word)
            case screens.Revealed() | screens.Renamed() if self._battle:
                self._battle.meet(event.creature)
            case vitals.Died() if self._battle:
                self._battle.meet(event.creature, "dead")
            case rests.Rested(kind=str(kind)):
                self._rest(kind, who(event.creature))
            case inventory.ItemsMoved(how="granted", reason="", taker=Creature() as taker):
                self._hand_out(event.goods, who(taker))
            case _ if isinstance(event, _REWORDED):
                self.sessions[-1] += _reworded(event)
            case _ if isinstance(event, _AS_THEY_WERE) or (_is_news(event) and not self._battle):
                self._retell(event)

    def _fight(self) -> Battle:
        if not self._battle:
            self._battle = Battle()
            self.sessions[-1].append(self._battle)
        return self._battle

    def _end_fight(self, end: fights.FightEnded) -> None:
        """One that never began is no news."""
        battle, self._battle = self._fight(), None
        battle.end = end
        if not end.rounds:
            self.sessions[-1] = [beat for beat in self.sessions[-1] if beat is not battle]

    def _hand_out(self, goods: inventory.Goods, taker: str) -> None:
        last = next(reversed(self.sessions[-1]), None)
        if isinstance(last, Handout) and last.goods == goods and taker not in last.takers:
            last.takers.append(taker)
        else:
            self.sessions[-1].append(Handout(goods, [taker]))

    def _rest(self, kind: str, rester: str) -> None:
        last = next(reversed(self.sessions[-1]), None)
        if isinstance(last, Rest) and last.kind == kind and rester not in last.resters:
            last.resters.append(rester)
        else:
            self.sessions[-1].append(Rest(kind, [rester]))

    def _retell(self, event: Event) -> None:
        self._gallery.drawers[type(event)](scrap := Card(), event)
        self.sessions[-1] += scrap.lines[:1]


def _reworded(event: Event) -> list[str]:
    match event:
        case adventures.SceneEntered():
            return [f"📖 **{escape(event.name)}**"]
        case adventures.AdventureEnded():
            return [f"📕 **{escape(event.name)}** ends: {event.outcome}."]
        case advancement.Awarded():
            return _award(event)
    return []


def _award(event: advancement.Awarded) -> list[str]:
    xp, copper = sum(each.xp for each in event.shares), sum(each.copper for each in event.shares)
    if not (gains := [f"{xp:,} XP"] * bool(xp) + [coins(copper)] * bool(copper)):
        return []
    winners = listing([who(each.standing.creature) for each in event.shares])
    return [f"✨ {listing(gains)} for {winners}{f': {escape(event.reason)}' * bool(event.reason)}"]


def _is_news(event: Event) -> bool:
    """Of powers only spells are, and of wounds only one that fells."""
    if isinstance(event, powers.PowerUsed):
        return event.slot is not None
    if isinstance(event, vitals.Damaged):
        return event.health.word == "down"
    return isinstance(event, _BETWEEN_FIGHTS)


def digest(story: Iterable[notes.Happening], gallery: Gallery) -> list[str]:
    """The lines since the last long break."""
    told, last = _Digest(gallery), 0
    for at, events in (each for each in story if each.events):
        if at - last >= LONG_BREAK:
            told.take_a_break()
        for event in events:
            told.hear(event)
        last = at
    lines: list[str] = []
    while told.sessions and len(lines) < FEWEST_LINES:
        lines[:0] = [
            clip(str(beat).replace("\n", " "), LONGEST_LINE) for beat in told.sessions.pop()
        ]
    return lines
