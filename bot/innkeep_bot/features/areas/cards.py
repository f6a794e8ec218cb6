"""The Map page, and the buttons that an area adds to the main one."""

from innkeep_bot.features.bag.cards import named
from innkeep_bot.features.seasons import dateline
from innkeep_bot.features.world import back, look
from innkeep_bot.ui.card import Card, Picture
from innkeep_bot.ui.features import PLAIN, PRIMARY, Feature, Press, option
from innkeep_bot.ui.text import escape
from innkeep_bot.ui.words import who
from innkeep_rules.grid import MapView, name_of
from innkeep_rules.kernel import Intent
from innkeep_rules.systems import areas

feature = Feature()


@feature.control("sleep", private=True, in_place=True)
def sleep(_press: Press) -> Intent:
    return areas.Sleep()


@feature.control("walk-to", private=True, in_place=True)
def walk_to(press: Press) -> Intent:
    return areas.WalkTo(point=press.values[0], page="map")


@feature.control("warp", private=True, in_place=True)
def take_warp(_press: Press, warp: str) -> Intent:
    return areas.TakeWarp(warp=warp)


@feature.control("repair", private=True, in_place=True)
def repair(press: Press) -> Intent:
    warp, _, item = press.values[0].partition(":")
    return areas.Contribute(warp=warp, item=item, page="map")


@feature.draws
def offered(card: Card, event: areas.AreaOffered) -> None:
    card.note("", dateline(event.today, event.energy))
    card.offer_alongside(
        look.button("Map", "map") if event.has_map else None,
        sleep.button("Sleep") if event.has_bed else None,
    )


@feature.draws
def page(card: Card, event: areas.AreaShown) -> None:
    card.note(dateline(event.today), *map(_route, event.warps))
    card.picture = picture_of(event.view)
    styled = ((each, PLAIN if each.locked else PRIMARY) for each in event.warps)
    card.offer(*(take_warp.button(each.label, each.id, style=style) for each, style in styled))
    if points := [option(each.label, each.id, name_of(each.at)) for each in event.points]:
        card.offer(walk_to.menu("Walk to…", points))
    needs = [(warp, need) for warp in event.warps for need in warp.needs]
    gifts = [
        option(f"Give up to {named(need.goods)}", f"{warp.id}:{need.goods.key}", warp.label)
        for warp, need in sorted(needs, key=lambda each: not each[1].held)
    ]
    if gifts:
        card.offer(repair.menu("Help with repairs…", gifts))
    back(card)


@feature.draws
def contributed(card: Card, event: areas.Contributed) -> None:
    route = escape(event.route)
    card.say(f"🔨 {who(event.creature)} gives {escape(named(event.goods))} towards “{route}”.")
    if event.done:
        card.say(f"🎉 **“{route}” is repaired.**")


def picture_of(view: MapView) -> Picture:
    return Picture(view=view, centre=view.tokens[0].space.corner)


def _route(warp: areas.Stop) -> str:
    line = escape(f"{warp.label}, at {name_of(warp.at)}")
    wanted = escape(", ".join(named(need.goods) for need in warp.needs))
    return f"🚧 {line}. Repairs needed: {wanted}" if warp.locked else f"➡️ {line}"
