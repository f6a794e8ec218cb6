"""The card's buttons and menus. Each answers in place."""

from functools import partial

from innkeep_bot.ui.features import Feature, Press
from innkeep_rules.kernel import Intent
from innkeep_rules.systems import inventory, traps, world

feature = Feature()
control = partial(feature.control, private=True, in_place=True)


@control("look")
def look(_press: Press, page: str = "", about: str = "", leaf: str = "0") -> Intent:
    return world.Explore(page=page, about=about, leaf=leaf)


@control("go")
def go(press: Press, room: str = "", _place: str = "") -> Intent:
    """A menu's value, like a button's id, ends in its place, since two exits can share a room."""
    return world.Go(room=press.values[0].partition(":")[0] if press.values else room)


@control("travel")
def travel_to(press: Press, _menu: str) -> Intent:
    return world.Go(room=press.values[0], any_way=True)


@control("here")
def here(press: Press, _menu: str) -> Intent:
    deed, _, what = press.values[0].partition(":")
    match deed:
        case "talk":
            return world.Talk(npc=what)
        case "attack":
            return world.Queue(target=what)
        case "take":
            count, _, item = what.partition(":")
            return world.Handle(deed=inventory.Take(item=item, count=count))
        case "amend":
            return world.MakeAmends()
    return world.Handle(deed=traps.Interact(thing=what))


@control("wear")
def wear(press: Press, leaf: str, _menu: str) -> Intent:
    deed, _, item = press.values[0].partition(":")
    return world.Handle(deed=inventory.Equip(item=item, wear=deed == "on"), page="bag", leaf=leaf)


@control("shed")
def drop(press: Press, leaf: str, _menu: str) -> Intent:
    _, count, item = press.values[0].split(":", 2)
    return world.Handle(deed=inventory.Drop(item=item, count=count), page="bag", leaf=leaf)


@control("queue")
def queue(_press: Press, action: str) -> Intent:
    return world.Queue(action=action)


@control("again")
def again(_press: Press, power: str, choice: str) -> Intent:
    return world.Queue(action="power", power=power, choice=choice)


@control("knack")
def knack(press: Press, _menu: str) -> Intent:
    asks, _, power = press.values[0].partition(":")
    if asks:
        return world.Explore(page="aim", about=power)
    return world.Queue(action="power", power=power)


@control("knack-at")
def aim(press: Press, field: str, power: str) -> Intent:
    return world.Queue(action="power", power=power, **{field: press.values[0]})
