"""Buttons and menus, each of which answers in place."""

from functools import partial

from innkeep_bot.ui.features import Feature, Press
from innkeep_rules.kernel import Intent
from innkeep_rules.systems import shops, world

feature = Feature()
control = partial(feature.control, private=True, in_place=True)


@control("page-about")
def open_page(_press: Press, page: str, about: str) -> Intent:
    return world.Explore(page=page, about=about)


@control("go-for")
def go_for(_press: Press, page: str, room: str) -> Intent:
    return world.Go(room=room, any_way=True, page=page)


@control("ware")
def ware(press: Press, _menu: str) -> Intent:
    """An option's value is what the page is to be about."""
    return world.Explore(page="shop", about=press.values[0])


@control("deal")
def deal(_press: Press, shop: str, side: str, item: str, count: str) -> Intent:
    kind = shops.Buy if side == "buy" else shops.Sell
    return kind(shop=shop, item=item, count=count, page="shop", about=shop)


@control("stow")
def stow(press: Press, chest: str, way: str, _menu: int) -> Intent:
    shared, out = chest == "shared", way == "out"
    return shops.Stow(items=press.values, out=out, shared=shared, page="chest", about=chest)


def amounts(most: int) -> list[int]:
    """For a row of buttons."""
    return [*(count for count in (1, 5, 10) if count < most), most] if most else []
