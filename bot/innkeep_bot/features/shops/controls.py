"""Buttons and menus, each of which answers in place."""

from functools import partial

from innkeep_bot.ui.features import Feature, Press
from innkeep_rules.kernel import Intent
from innkeep_rules.systems import shops, world

feature = Feature()
control = partial(feature.control, private=True, in_place=True)


@control("go-for")
def go_for(_press: Press, page: str, room: str) -> Intent:
    return world.Go(room=room, any_way=True, page=page)


@control("ware")
def ware(press: Press, leaf: str, _menu: str) -> Intent:
    """An option's value is what the page is to be about."""
    return world.Explore(page="shop", about=press.values[0], leaf=leaf)


@control("deal")
def deal(_press: Press, shop: str, side: str, item: str, count: str, leaf: str) -> Intent:
    kind = shops.Buy if side == "buy" else shops.Sell
    return kind(shop=shop, item=item, count=count, page="shop", about=shop, leaf=leaf)


@control("stow")
def stow(press: Press, chest: str, way: str, leaf: str) -> Intent:
    shared, out = chest == "shared", way == "out"
    return shops.Stow(
        items=press.values, out=out, shared=shared, page="chest", about=chest, leaf=leaf
    )


def amounts(most: int) -> list[int]:
    """For a row of buttons."""
    return [*(count for count in (1, 5, 10) if count < most), most] if most else []
