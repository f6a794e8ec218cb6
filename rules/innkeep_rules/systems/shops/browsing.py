"""A shop's pages: its lists, and one thing from either list."""

from collections.abc import Iterator

from innkeep_rules.kernel import Event, Model, Turn
from innkeep_rules.systems import inventory, world
from innkeep_rules.systems.inventory import ITEMS

from .dealing import Counter, counter_of, price_for
from .places import places_of, point_the_way, standing_here
from .state import MOST_WARES, SHOPS, offered, system


class Ware(Model):
    key: str
    name: str
    description: str
    copper: int
    count: int
    """On the shelf or, for what the shop would buy, in the bag."""
    most: int
    """As many as the purse that would pay can cover."""


class ShopOffered(Event):
    journalled = False


class ShopShown(Event):
    journalled = False

    key: str
    name: str
    description: str
    others: dict[str, str]
    """The names of the other shops here, by id."""
    wares: tuple[Ware, ...]
    wanted: tuple[Ware, ...]
    copper: int
    purse: int
    allowance: int
    markup: float
    restocks_in: int
    chosen: Ware | None
    buying: bool


@system.plugs(world.OFFERS, "shop")
def offer(turn: Turn, _me: str) -> None:
    if standing_here(turn, SHOPS):
        turn.emit(ShopOffered())


@system.plugs(world.PAGES, "shop")
def page(turn: Turn, me: str, about: str) -> None:
    """It is about a shop, or about `shop:buy:item` or `shop:sell:item`."""
    shops, here = turn.catalogue[SHOPS], standing_here(turn, SHOPS)
    if not here:
        point_the_way(turn, me, "shop", places_of(turn, SHOPS))
        return
    key, side, item, *_ = *about.split(":"), "", ""
    counter = counter_of(turn, key if key in here else here[0])
    copper, allowance = inventory.contents(turn, me).copper, world.allowance(turn, me)
    wares = list(_wares(turn, me, counter, copper))
    wanted = sorted(
        _wanted(turn, me, counter, min(counter.purse, allowance)), key=lambda ware: ware.name
    )
    listed = wares if side == "buy" else wanted
    turn.emit(
        ShopShown(
            key=counter.key,
            name=counter.shop.name,
            description=counter.shop.description,
            others={each: shops[each].name for each in here if each != counter.key},
            wares=wares[-MOST_WARES:],
            wanted=wanted,
            copper=copper,
            purse=counter.purse,
            allowance=allowance,
            markup=world.markup(turn, me),
            restocks_in=counter.restocks_in,
            chosen=next((ware for ware in listed if ware.key == item and ware.count), None),
            buying=side == "buy",
        )
    )


def _wares(turn: Turn, me: str, counter: Counter, budget: int) -> Iterator[Ware]:
    for key, count in counter.stock.items():
        price = price_for(turn, me, counter.shop, key)
        yield _ware(key, turn.catalogue[ITEMS][key], price, count, budget)


def _wanted(turn: Turn, me: str, counter: Counter, budget: int) -> Iterator[Ware]:
    """What is worn is left out, so that no slip of a thumb sells it."""
    for held in inventory.contents(turn, me).items:
        price = offered(turn.catalogue, counter.shop, held.item)
        if price and not (held.equipped or held.attuned):
            yield _ware(held.key, held.rules(turn.catalogue), price, held.count, budget)


def _ware(key: str, item: inventory.Item, price: int, count: int, budget: int) -> Ware:
    most = min(count, budget // price, inventory.MOST_AT_ONCE)
    return Ware(
        key=key, name=item.name, description=item.description, copper=price, count=count, most=most
    )
