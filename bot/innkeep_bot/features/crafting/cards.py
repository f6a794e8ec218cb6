"""The Craft page."""

from collections.abc import Iterable

from innkeep_bot.features.bag.cards import named
from innkeep_bot.features.shops import amounts
from innkeep_bot.features.world import headed, leaves, look, menus
from innkeep_bot.ui.card import BUTTONS_IN_A_ROW, Card
from innkeep_bot.ui.features import GREEN, PRIMARY, Feature, Press, option
from innkeep_bot.ui.text import escape
from innkeep_bot.ui.words import length, who
from innkeep_rules.kernel import Intent
from innkeep_rules.systems import crafting, world
from innkeep_rules.systems.inventory import Goods

feature = Feature()

_DEEDS = {
    "made": "makes {goods}",
    "loaded": "loads the {machine}: {goods} in {time}",
    "collected": "takes {goods} from the {machine}",
    "improved": "improves their {goods} to level {level}",
}


@feature.control("recipe", private=True, in_place=True)
def recipe(press: Press, leaf: str, _menu: str) -> Intent:
    return world.Explore(page="craft", about=press.values[0], leaf=leaf)


@feature.control("craft", private=True, in_place=True)
def craft(_press: Press, key: str, batches: str, leaf: str) -> Intent:
    return crafting.Craft(recipe=key, batches=batches, page="craft", leaf=leaf)


@feature.control("unload", private=True, in_place=True)
def unload(_press: Press, machine: str) -> Intent:
    return crafting.Unload(machine=machine, page="craft")


@feature.draws
def offered(card: Card, event: crafting.CraftOffered) -> None:
    card.offer_alongside(look.button("Craft (ready)" if event.ready else "Craft", "craft"))


@feature.draws
def page(card: Card, event: crafting.WorkshopShown) -> None:
    if event.chosen:
        _one(card, event.chosen, event.leaf.number)
        return
    lines = [
        f"⚙️ {escape(load.machine)}: {escape(named(load.goods))}, "
        + (f"in {length(load.seconds_left)}" if load.seconds_left else "**ready**")
        for load in event.loads
    ]
    possible = ", ".join(escape(_title(each)) for each in event.methods if each.batches)
    lines.append(f"**You can make**: {possible or 'nothing yet'}")
    if lacking := ", ".join(escape(_title(each)) for each in event.methods if each.lacks):
        lines.append(f"**With more materials**: {lacking}")
    card.show(headed("Crafting", event.leaf), lines)
    ready = [load for load in event.loads if not load.seconds_left][:BUTTONS_IN_A_ROW]
    card.offer(*(unload.button(f"Collect {r.goods.name}", r.key, style=GREEN) for r in ready))
    options = (
        option(_title(each), each.key, f"{each.machine}: {_listed(each.needs)}")
        for each in event.methods
    )
    menus(card, recipe, "Make…", options, event.leaf.number)
    leaves(card, event.leaf, "craft")


@feature.draws
def crafted(card: Card, event: crafting.Crafted) -> None:
    deed = _DEEDS[event.how].format(
        goods=escape(named(event.goods)),
        machine=escape(event.machine),
        time=length(event.seconds),
        level=event.level,
    )
    card.say(f"🔨 {who(event.creature)} {deed}.")


def _one(card: Card, method: crafting.Method, leaf: int) -> None:
    time = f"{length(method.seconds)} a batch" if method.seconds else "at once"
    lines = [f"{escape(method.machine)}, {time}.", f"Needs {escape(_listed(method.needs))}."]
    if method.lacks == method.needs:
        lines.append("You have none of that yet.")
    elif method.lacks:
        lines.append(f"You lack {escape(_listed(method.lacks))}.")
    elif not method.batches:
        lines.append("Collect your last load first.")
    card.show(escape(_title(method)), lines)
    for batches in amounts(method.batches):
        label = "Improve" if method.level else f"Make {batches * method.makes.count}"
        card.offer_alongside(craft.button(label, method.key, batches, leaf, style=PRIMARY))
    card.offer(look.button("Back", "craft", "", leaf))


def _title(method: crafting.Method) -> str:
    return f"{named(method.makes)} (level {method.level})" if method.level else named(method.makes)


def _listed(goods: Iterable[Goods]) -> str:
    return ", ".join(map(named, goods))
