from innkeep_bot.ui.card import Card
from innkeep_bot.ui.features import Feature, Press
from innkeep_bot.ui.text import escape
from innkeep_bot.ui.words import tip, who
from innkeep_rules.kernel import Intent
from innkeep_rules.systems.inventory import (
    Bag,
    BagShown,
    GearChanged,
    GearCorroded,
    Goods,
    ItemsMoved,
    ShowBag,
)

feature = Feature()

_VERBS = {
    "granted": "receives", "given": "gives", "dropped": "drops", "taken": "picks up",
    "removed": "loses", "recovered": "recovers", "equipped": "equips", "unequipped": "puts away",
    "attuned": "attunes to", "unattuned": "ends their attunement to",
}  # fmt: skip
_HINT = tip("`/use` uses an item. `/bag` can also equip, give and trade.")


@feature.control("bag", private=True)
def show_bag(_press: Press) -> Intent:
    return ShowBag()


def coins(copper: int) -> str:
    counts = {"gp": copper // 100, "sp": copper // 10 % 10, "cp": copper % 10}
    return " ".join(f"{count:,} {coin}" for coin, count in counts.items() if count) or "no coins"


def burden(weight: float, capacity: float) -> str:
    return f"{round(weight, 1):,.10g} of {capacity:,.10g} lb"


def named(goods: Goods) -> str:
    """Plain text."""
    return coins(goods.copper) if goods.copper else counted_name(goods.name, goods.count)


@feature.draws
def bag(card: Card, event: BagShown) -> None:
    over = ". That is too much, so Speed is at most 5 ft" * (event.bag.weight > event.capacity)
    load = burden(event.bag.weight, event.capacity) + over
    card.show(
        f"{escape(event.creature.name)}'s bag",
        [f"{coins(event.bag.copper)} · {load}", *contents(event.bag), _HINT],
    )
    if event.ground.lines or event.ground.copper:
        purse = [coins(event.ground.copper)] * bool(event.ground.copper)
        card.show(
            "On the ground", [*purse, *contents(event.ground), tip("`/bag take` picks one up.")]
        )


@feature.draws
def moved(card: Card, event: ItemsMoved) -> None:
    doer = event.giver or event.taker
    assert doer
    to = f" to {who(event.taker)}" if event.giver and event.taker else ""
    why = f": {escape(event.reason)}" * bool(event.reason)
    card.say(f"🎒 {who(doer)} {_VERBS[event.how]} {escape(named(event.goods))}{to}{why}.")


@feature.draws
def changed(card: Card, event: GearChanged) -> None:
    card.say(f"🎒 {who(event.creature)} {_VERBS[event.how]} {escape(event.name)}.")


@feature.draws
def corroded(card: Card, event: GearCorroded) -> None:
    state = {None: "is destroyed", 0: "is mended"}.get(event.penalty, f"corrodes: −{event.penalty}")
    card.say(f"🎒 {who(event.creature)}'s {escape(event.name)} {state}.")


def contents(bag: Bag) -> list[str]:
    lines = []
    for line in bag.lines:
        marks = ", ".join(["equipped"] * line.equipped + ["attuned"] * line.attuned)
        lines.append(
            f"- {escape(counted_name(line.name, line.count))}{f' ({marks})' * bool(marks)}"
        )
    return lines


def counted_name(name: str, count: int) -> str:
    return name + f" ×{count:,}" * (count != 1)
