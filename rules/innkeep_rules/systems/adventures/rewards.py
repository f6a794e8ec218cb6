"""Paying the party. A member earns each reward once, whichever character they bring."""

from collections import Counter

from innkeep_rules.kernel import Event, Record, Refused, Turn
from innkeep_rules.systems import advancement, inventory, ledger, loot, stats
from innkeep_rules.systems.creatures import Creature, player_key
from innkeep_rules.systems.stats import Context
from innkeep_rules.vocabulary import number

from .schema import Reward
from .state import Quest, Script, adventure_here, living


class Earnings(Record):
    noun = "adventure rewards"

    paid: dict[str, tuple[str, ...]] = {}
    """By adventure."""
    finished: tuple[str, ...] = ()
    """Adventures whose other branches and endings have nothing more to give."""


class Gifted(ledger.Explaining):
    creatures: tuple[Creature, ...]
    item: str
    adventure: str

    def why(self, holder: str) -> str:
        return self.adventure


class RewardWithheld(Event):
    creatures: tuple[Creature, ...]


def unpaid(turn: Turn, what: str) -> list[Creature]:
    """Those who have yet to earn this in the present scene."""
    adventure, mark = turn.get(Script, turn.scene).id, _mark(turn, what)
    return [
        each
        for each in living(turn)
        if adventure not in (had := turn.get(Earnings, _key(each))).finished
        and mark not in had.paid.get(adventure, ())
    ]


def mark_paid(turn: Turn, what: str) -> None:
    adventure = turn.get(Script, turn.scene).id
    for each in unpaid(turn, what):
        had = turn.get(Earnings, _key(each))
        marks = (*had.paid.get(adventure, ()), _mark(turn, what))
        turn.put(_key(each), had.but(paid=had.paid | {adventure: marks}))


def mark_finished(turn: Turn) -> None:
    adventure = turn.get(Script, turn.scene).id
    for each in living(turn):
        had = turn.get(Earnings, _key(each))
        others = {key: marks for key, marks in had.paid.items() if key != adventure}
        turn.put(
            _key(each), Earnings(paid=others, finished=tuple(sorted({*had.finished, adventure})))
        )


def pay(turn: Turn, reward: Reward, what: str) -> None:
    earners, name = unpaid(turn, what), adventure_here(turn).name
    if others := [each for each in living(turn) if each not in earners]:
        turn.emit(RewardWithheld(creatures=tuple(others)))
    if not earners:
        return
    mark_paid(turn, what)
    scopes = [stats.scope(turn, each.id, Context(actor=each.id)) for each in earners]
    xp, gold = (sum(max(0, number(due, s)) for s in scopes) for due in (reward.xp, reward.gold))
    if xp or gold:
        advancement.reward(turn, earners, xp=xp, copper=100 * gold, reason=name)
    items = turn.catalogue[inventory.ITEMS]
    lot = Counter({key: count for key, count in reward.loot.items() if key in items})
    for key in (key for key in reward.gifts if key in items):
        if takers := [each for each in earners if _takes(turn, each, key)]:
            turn.emit(Gifted(creatures=tuple(takers), item=items[key].name, adventure=name))
        lot[key] += len(earners) - len(takers)
    if lot.total():
        loot.leave(turn, +lot)


def _takes(turn: Turn, character: Creature, item: str) -> bool:
    """A full bag must not hold up the story."""
    try:
        inventory.gain(turn, character.id, item, 1)
    except Refused:
        return False
    return True


def _mark(turn: Turn, what: str) -> str:
    return f"{turn.get(Quest, turn.scene).at}/{what}"


def _key(character: Creature) -> str:
    return player_key(character.owner or 0)
