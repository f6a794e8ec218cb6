"""Locked routes, and what players have given to mend them."""

from collections import Counter

from innkeep_rules.kernel import Event, Record, Refused, Turn, Value
from innkeep_rules.systems import inventory
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.systems.inventory import Goods, Inventory

from .schema import Area, Warp

_COIN = ""


class Repair(Record):
    given: dict[str, int] = {}
    """By item, with copper under a blank."""
    done: bool = False


class Need(Value):
    goods: Goods
    """What is still wanted."""
    held: int


class Contributed(Event):
    creature: Creature
    route: str
    goods: Goods
    done: bool


def is_locked(turn: Turn, area: Area, warp: Warp) -> bool:
    """Not one that has been given all that it asks, as when a new pack asks for less."""
    return warp.locked and bool(_lacking(turn, area, warp))


def needs(turn: Turn, me: str, area: Area, warp: Warp) -> list[Need]:
    lacking = _lacking(turn, area, warp)
    coin = Need(goods=Goods(copper=lacking.pop(_COIN, 0)), held=turn.get(Inventory, me).copper)
    items = [
        Need(goods=goods, held=inventory.count_of(turn, me, goods.key))
        for goods in inventory.goods_of(turn, lacking)
    ]
    return [coin, *items] if coin.goods.copper else items


def contribute(turn: Turn, me: Creature, area: Area, warp: Warp, item: str) -> None:
    """As much of one thing as the character has, and the route still needs."""
    if not is_locked(turn, area, warp):
        raise Refused(f"{warp.label} needs no repairs. Go through it.")
    need = next((each for each in needs(turn, me.id, area, warp) if each.goods.key == item), None)
    if not (need and need.held):
        raise Refused(f"{me.name} has none of that to give. Map shows what {warp.label} lacks.")
    amount = min(need.held, need.goods.copper or need.goods.count)
    goods = need.goods.but(count=amount) if item else Goods(copper=amount)
    if item:
        inventory.use_up(turn, me.id, {item: amount})
    else:
        inventory.destroy(turn, me.id, goods)
    given = turn.get(Repair, key := _key(area, warp)).given
    turn.put(key, Repair(given=given | {item: given.get(item, 0) + amount}))
    if done := not _lacking(turn, area, warp):
        turn.put(key, Repair(done=True))
    turn.emit(Contributed(creature=me, route=warp.label, goods=goods, done=done))


def _lacking(turn: Turn, area: Area, warp: Warp) -> Counter[str]:
    repair = turn.get(Repair, _key(area, warp))
    lacking = Counter({} if repair.done else {_COIN: 100 * warp.repairs.gold, **warp.repairs.items})
    for item, count in repair.given.items():
        lacking[inventory.current_id(turn.catalogue, item)] -= count
    return +lacking


def _key(area: Area, warp: Warp) -> str:
    """Warps of one kind between two places are one route, whichever end it is mended from."""
    return "/".join(["route", *sorted((area.room, warp.to)), warp.kind])
