"""/bag trade. Nothing is held back meanwhile, so every confirmation checks everything again."""

from typing import Literal

from innkeep_rules.kernel import Event, Intent, Record, Refused, Turn
from innkeep_rules.systems import inventory, ledger, scenes

from .state import system
from .terms import Side, as_it_stands, asked_of

OPEN_FOR = 24 * 3600
"""Limit on gear: how long an offer to trade stands, in seconds."""

News = Literal["offered", "changed", ""]


class Trade(Record):
    """It has no timer, since a record that time has changed would stand in the way of undo."""

    noun = "trade"

    sides: tuple[Side, ...] = ()
    cue: int = 0
    """It rises with each change of terms, so that nobody confirms what they have not seen."""
    until: int = 0


class OfferTrade(Intent):
    partner: str
    give: str | None = None
    get: str | None = None
    """A side that is not given stays as it is."""
    actor: str = ""


class AnswerTrade(Intent):
    key: str
    cue: int
    agree: bool


class TradeShown(Event):
    journalled = False

    key: str
    trade: Trade
    news: News
    expires: int
    """On the wall clock."""
    calling: tuple[int, ...]
    """Whoever must hear of new terms."""


class Traded(ledger.Explaining):
    sides: tuple[Side, Side]

    def why(self, holder: str) -> str:
        partner = next(side.creature for side in self.sides if side.creature.id != holder)
        return f"Trade with {partner.name}"


class TradeCalledOff(Event):
    sides: tuple[Side, Side]


@system.handles
def offer_trade(turn: Turn, intent: OfferTrade) -> None:
    me = scenes.own_character(turn, intent.actor, borrowed=True)
    partner = scenes.find(turn, intent.partner, anywhere=True)
    if me == partner or not (me.is_character and partner.is_character):
        raise Refused("A trade is between two players' characters. /bag give works for anyone.")
    key = "/".join(("trade", turn.scene, *sorted((me.id, partner.id))))
    old = turn.get(Trade, key)
    earlier = {side.creature.id: side for side in old.sides if turn.now < old.until}
    if earlier and intent.give is intent.get is None:
        _show(turn, key, "")
        return
    sides = [
        asked_of(turn, who, typed)
        if typed is not None
        else as_it_stands(turn, earlier.get(who.id) or Side(creature=who))
        for who, typed in ((me, intent.give), (partner, intent.get))
    ]
    if not any(side.wares for side in sides):
        raise Refused("Name what you give, what you get, or both, as in give:Dagger, 5 gp.")
    _propose(turn, key, sides)
    _show(turn, key, "changed" if earlier else "offered")


@system.handles
def answer_trade(turn: Turn, intent: AnswerTrade) -> None:
    trade = _open_trade(turn, intent)
    mine = [side for side in trade.sides if scenes.plays(turn, side.creature)]
    if not (mine or (turn.caller.gm and not intent.agree)):
        raise Refused("That trade is between two other players. /bag trade starts your own.")
    if not intent.agree:
        turn.put(intent.key, Trade.blank)
        turn.emit(TradeCalledOff(sides=(trade.sides[0], trade.sides[1])))
        return
    now = [as_it_stands(turn, side) for side in trade.sides]
    if [side.wares for side in now] != [side.wares for side in trade.sides]:
        _propose(turn, intent.key, now)
        _show(turn, intent.key, "changed")
        return
    if all(side.agreed for side in mine):
        raise Refused("You have confirmed. It is up to the other side.")
    sides = tuple(side.but(agreed=side.agreed or side in mine) for side in trade.sides)
    if all(side.agreed for side in sides):
        _exchange(turn, intent.key, *sides)
    else:
        turn.put(intent.key, trade.but(sides=sides))
        _show(turn, intent.key, "")


def _open_trade(turn: Turn, intent: AnswerTrade) -> Trade:
    trade = turn.get(Trade, intent.key)
    if not trade.sides:
        raise Refused("That trade is over. /bag trade starts another.")
    if intent.cue != trade.cue:
        raise Refused("The terms have changed. Use the newest card, or /bag trade to see it.")
    if turn.now >= trade.until:
        raise Refused("That offer has expired. Make a new one with /bag trade.")
    return trade


def _propose(turn: Turn, key: str, sides: list[Side]) -> None:
    undecided = [side.but(agreed=False) for side in sides]
    turn.put(key, Trade(sides=tuple(undecided), cue=turn.sequence, until=turn.now + OPEN_FOR))


def _exchange(turn: Turn, key: str, one: Side, other: Side) -> None:
    for giver, taker in ((one, other), (other, one)):
        for ware in giver.wares:
            inventory.move(turn, ware.goods, giver.creature.id, taker.creature.id)
    turn.put(key, Trade.blank)
    turn.emit(Traded(sides=(one, other)))


def _show(turn: Turn, key: str, news: News) -> None:
    trade = turn.get(Trade, key)
    expires = turn.wall + trade.until - turn.now
    partner = trade.sides[1].creature
    member = scenes.player_of(turn, partner) or partner.owner
    calling = (member,) if news and member else ()
    turn.emit(TradeShown(key=key, trade=trade, news=news, expires=expires, calling=calling))
