"""What the main page shows at a mine's entrance and on its floors."""

from innkeep_bot.features.bag.cards import named
from innkeep_bot.features.world import back, look
from innkeep_bot.ui.card import Card
from innkeep_bot.ui.features import PRIMARY, Feature, Press, option
from innkeep_bot.ui.text import escape
from innkeep_bot.ui.words import who
from innkeep_rules.kernel import Intent
from innkeep_rules.systems import mines

feature = Feature()


@feature.control("descend", private=True, in_place=True)
def descend(press: Press, mine: str) -> Intent:
    return mines.Descend(mine=mine, floor=press.values[0] if press.values else 1)


@feature.control("dig", private=True, in_place=True)
def dig(_press: Press) -> Intent:
    return mines.Dig()


@feature.control("climb-out", private=True, in_place=True)
def climb_out(_press: Press) -> Intent:
    return mines.ClimbOut()


@feature.draws
def entrance(card: Card, event: mines.MineOffered) -> None:
    label = f"Enter {event.name}"
    card.offer_alongside(
        look.button(label, "mine", event.key)
        if event.deepest > 1
        else descend.button(label, event.key)
    )


@feature.draws
def lift(card: Card, event: mines.LiftShown) -> None:
    lines = [f"*{escape(event.description)}*"] * bool(event.description)
    card.show(escape(event.name), [*lines, f"You have opened the way to floor {event.deepest}."])
    floors = (option(f"Floor {depth}", str(depth)) for depth in range(event.deepest, 0, -1))
    card.offer(descend.menu("Go down to…", floors, event.key))
    back(card)


@feature.draws
def seam(card: Card, event: mines.SeamShown) -> None:
    ore = escape(", ".join(map(named, event.veins))) or "nothing more until tomorrow"
    energy = f"⚡ Energy {event.energy}. A dig takes {event.effort}."
    card.note("", f"⛏️ In the walls: {ore}", energy)
    if event.buried:
        card.note("🪜 Dig to find the way down.")
    card.offer(
        dig.button("Dig", style=PRIMARY) if event.veins else None, climb_out.button("Climb out")
    )


@feature.draws
def dug(card: Card, event: mines.Dug) -> None:
    way = ", and clears the way down" * event.found_the_way
    card.say(f"⛏️ {who(event.creature)} digs out {escape(named(event.goods))}{way}.")
