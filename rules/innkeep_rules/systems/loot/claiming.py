"""The buttons of a pile of loot. Each lot goes one way, once."""

from innkeep_rules.kernel import GM_COMMAND, Intent, Refused, Turn
from innkeep_rules.systems import advancement, inventory, ledger, scenes
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.systems.inventory import Goods

from .piles import Pile, Piles, pile_at, show
from .state import system


class Claim(Intent):
    pile: str
    place: int


class SplitCoin(Intent):
    pile: str


class StashTheRest(Intent):
    pile: str


class DiscardTheRest(Intent):
    policy = GM_COMMAND

    pile: str


class LootTaken(ledger.Explaining):
    pile: str
    """Its name."""
    by: Creature | None
    """None for the stash."""
    goods: tuple[Goods, ...]

    def why(self, holder: str) -> str:
        return _reason(self.pile)


@system.handles
def claim(turn: Turn, intent: Claim) -> None:
    winner = scenes.own_character(turn)
    goods = _take(turn, intent.pile, intent.place, winner.name)
    scenes.seat(turn, winner.id)
    inventory.check_able(turn, winner)
    inventory.grant(turn, winner.id, goods)
    turn.emit(LootTaken(pile=turn.get(Pile, intent.pile).name, by=winner, goods=(goods,)))
    show(turn, intent.pile, intent.place)


@system.handles
def split_coin(turn: Turn, intent: SplitCoin) -> None:
    _check_a_say(turn)
    coins = _take(turn, intent.pile, 0, "the party")
    party, reason = scenes.targets(turn, ["party"]), _reason(turn.get(Pile, intent.pile).name)
    advancement.reward(turn, party, copper=coins.copper, reason=reason)
    show(turn, intent.pile)


@system.handles
def stash_the_rest(turn: Turn, intent: StashTheRest) -> None:
    _check_a_say(turn)
    rest = _take_the_rest(turn, intent.pile, "the stash")
    for goods in rest:
        inventory.grant(turn, ledger.stash_here(turn), goods)
    turn.emit(LootTaken(pile=turn.get(Pile, intent.pile).name, by=None, goods=tuple(rest)))
    show(turn, intent.pile)


@system.handles
def discard_the_rest(turn: Turn, intent: DiscardTheRest) -> None:
    _take_the_rest(turn, intent.pile, "nobody")
    show(turn, intent.pile)


def _take_the_rest(turn: Turn, key: str, winner: str) -> list[Goods]:
    if not (places := pile_at(turn, key).unclaimed):
        raise Refused("All of that loot is taken. /bag loot shows any that is still waiting.")
    return [_take(turn, key, place, winner) for place in places]


def _take(turn: Turn, key: str, place: int, winner: str) -> Goods:
    lots = list(pile_at(turn, key).lots)
    lot = lots[place]
    if lot.won_by:
        what = lot.goods.name or "the coin"
        raise Refused(f"Too late: {what} went to {lot.won_by}. /bag loot shows what is left.")
    lots[place] = lot.but(won_by=winner)
    turn.put(key, pile := turn.get(Pile, key).but(lots=tuple(lots)))
    if not pile.unclaimed:
        others = [other for other in turn.get(Piles, turn.scene).keys if other != key]
        turn.put(turn.scene, Piles(keys=tuple(others)))
    return lot.goods


def _check_a_say(turn: Turn) -> None:
    if not (turn.caller.gm or scenes.is_here(turn, scenes.own_character(turn).id)):
        raise Refused("That is for a GM, or a player whose character is at this table. Ask one.")


def _reason(pile: str) -> str:
    return f"Loot: {pile}" if pile else "Loot"
