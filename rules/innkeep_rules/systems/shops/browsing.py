"""A shop's pages: its lists, and one thing from either list."""

from collections.abc import Iterator

from innkeep_rules.kernel import Event, Turn, Value
from innkeep_rules.systems import inventory, world
from innkeep_rules.systems.inventory import ITEMS

from .dealing import Counter, counter_of, price_for
from .places import places_of, point_the_way, standing_here
from .schema import SHOPS, offered, system


class Ware(Value):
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
    """The names of the other shops here, by id. The next comes first, so all are in reach."""
    leaf: world.Leaf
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
def page(turn: Turn, me: str, asked: world.ShowRoom) -> None:
    """It is about a shop, or about `shop/buy/item` or `shop/sell/item`."""
    shops, here = turn.catalogue[SHOPS], standing_here(turn, SHOPS)
    if not here:
        point_the_way(turn, me, "shop", places_of(turn.catalogue, SHOPS))
        return
    key, _, choice = asked.about.partition("/")
    side, _, item = choice.partition("/")
    counter = counter_of(turn, key if key in here else here[0])
    place = here.index(counter.key)
    stocked = list(counter.full)
    wanted = sorted(_wanted(turn, me, counter), key=lambda ware: ware.name)
    if side == "buy" and item in counter.full:
        chosen: Ware | None = _for_sale(turn, me, counter, item)
    else:
        chosen = next((ware for ware in wanted if (side, item) == ("sell", ware.key)), None)
    leaf = asked.leaf_for(stocked, wanted)
    turn.emit(
        ShopShown(
            key=counter.key,
            name=counter.shop.name,
            description=counter.shop.description,
            others={each: shops[each].name for each in (*here[place + 1 :], *here[:place])},
            leaf=leaf,
            wares=tuple(_for_sale(turn, me, counter, each) for each in leaf.of(stocked)),
            wanted=tuple(leaf.of(wanted)),
            copper=inventory.contents(turn, me).copper,
            purse=counter.purse,
            allowance=world.allowance(turn, me),
            markup=world.markup(turn, me),
            restocks_in=counter.restocks_in,
            chosen=chosen if chosen and chosen.count else None,
            buying=side == "buy",
        )
    )


def _for_sale(turn: Turn, me: str, counter: Counter, key: str) -> Ware:
    price, budget = price_for(turn, me, counter.shop, key), inventory.contents(turn, me).copper
    return _ware(key, turn.catalogue[ITEMS][key], price, counter.left(key), budget)


def _wanted(turn: Turn, me: str, counter: Counter) -> Iterator[Ware]:
    """What is worn is left out, so that no slip of a thumb sells it."""
    budget = min(counter.purse, world.allowance(turn, me))
    for held in inventory.contents(turn, me).items:
        price = offered(turn.catalogue, counter.shop, held.item)
        if price and not (held.equipped or held.attuned):
            yield _ware(held.key, held.rules(turn.catalogue), price, held.count, budget)


def _ware(key: str, item: inventory.Item, price: int, count: int, budget: int) -> Ware:
    most = min(count, budget // price, inventory.MOST_AT_ONCE)
    return Ware(
        key=key, name=item.name, description=item.description, copper=price, count=count, most=most
    )
