"""Why something changed, from the events that everyone may see, or else from the command."""

from collections.abc import Iterator

from innkeep_rules.kernel import EVERYONE, Event, Intent, Outcome, Wake, in_words, screen
from innkeep_rules.systems import advancement, characters, inventory, powers

from .accounts import COIN, ITEM, XP, Asset

_MOVES = {
    "granted": "From a GM", "removed": "Removed by a GM", "dropped": "Dropped",
    "taken": "Picked up", "recovered": "Lost in a fight",
}  # fmt: skip


class Explaining(Event):
    """For a higher system to say why, in better words than its intent's name."""

    def why(self, holder: str) -> str:
        raise NotImplementedError


class Causes:
    """The latest event that is about the very thing wins, then the latest about its kind."""

    def __init__(self, outcome: Outcome) -> None:
        self._intent = outcome.intent
        events = screen((e for chapter in outcome.chapters for e in chapter.events), EVERYONE)
        self._general = next((e for e in reversed(events) if isinstance(e, Explaining)), None)
        self._told = {
            (holder, asset): why for e in events for holder, asset, why in _told(e, self._intent)
        }

    def of(self, holder: str, asset: Asset) -> str:
        for about in (asset, Asset(asset.kind), None):
            if why := self._told.get((holder, about)):
                return why
        if self._general:
            return self._general.why(holder)
        intent = type(self._intent)
        return "Time passed" if intent is Wake else in_words(intent.__name__)


def _told(event: Event, intent: Intent) -> Iterator[tuple[str, Asset | None, str]]:
    match event:
        case advancement.Awarded():
            for share in event.shares:
                for kind, amount in ((XP, share.xp), (COIN, share.copper)):
                    if amount:
                        yield share.standing.creature.id, Asset(kind), event.reason or "Award"
        case inventory.ItemsMoved():
            yield from _moved(event)
        case inventory.ComponentsUsed():
            yield event.caster.id, Asset(COIN), f"Components of {event.spell}"
        case powers.PowerUsed():
            yield event.actor.id, Asset(ITEM), f"Used {event.name}"
        case advancement.SpellCopied():
            yield event.creature.id, Asset(COIN), f"Copied {event.spell}"
        case advancement.LevelGained():
            yield event.creature.id, Asset(XP), f"Became {event.calling}"
        case characters.CharacterMade():
            imported = isinstance(intent, advancement.Import | advancement.AcceptImport)
            how = "Imported" if imported else "New character"
            yield event.character.creature.id, None, how


def _moved(event: inventory.ItemsMoved) -> Iterator[tuple[str, Asset, str]]:
    giver, taker, goods = event.giver, event.taker, event.goods
    asset = Asset(COIN) if goods.copper else Asset(ITEM, goods.name)
    if giver and taker:
        yield giver.id, asset, f"Given to {taker.name}"
        yield taker.id, asset, f"From {giver.name}"
    elif creature := giver or taker:
        yield creature.id, asset, event.reason or _MOVES[event.how]
