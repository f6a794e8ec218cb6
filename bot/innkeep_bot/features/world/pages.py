"""The main page, Bag and Travel. The first takes three rows, and leaves two for other features."""

from collections.abc import Iterator
from itertools import chain

from innkeep_bot.features.bag.cards import coins, contents, counted_name
from innkeep_bot.features.guilds import open_guilds
from innkeep_bot.ui.card import BUTTONS_IN_A_ROW, MENU, MOST_ROWS, Card, Component
from innkeep_bot.ui.features import MOST_OPTIONS, PLAIN, PRIMARY, option
from innkeep_bot.ui.text import escape
from innkeep_rules.systems import world
from innkeep_rules.systems.inventory import MOST_AT_ONCE, Bag

from .controls import drop, feature, go, here, look, travel_to, wear
from .layout import headed, leaves, menus
from .news import progress

_ACROSS_A_PHONE = 4
_PAGES = {"Look": "", "Cast or use": "powers", "Bag": "bag", "Travel": "travel"}
_ERRANDS = {"new": "Has an errand for you", "done": "Your errand is done", "": ""}


@feature.draws
def main(card: Card, event: world.ChoicesShown) -> None:
    exits = [(_signed(way), way, place) for place, way in enumerate(event.exits)]
    if len(exits) <= BUTTONS_IN_A_ROW:
        card.offer(
            *(
                go.button(label, way.key, place, style=PLAIN if way.closed else PRIMARY)
                for label, way, place in exits
            )
        )
    else:
        menus(card, go, "Go…", (option(label, f"{way.key}:{place}") for label, way, place in exits))
    placeholder = "Talk, take, attack…" if event.people else "Search or take…"
    menus(card, here, placeholder, _deeds(event), rows=2)
    card.offer(*(look.button(label, page) for label, page in _PAGES.items()))


@feature.draws
def tidy(card: Card, event: world.ChoicesEnded) -> None:
    """A second menu of what lies about gives way to the place's own buttons."""
    if event.guildless:
        card.offer_alongside(open_guilds.button("Guilds", event.me))
    menus_end = max(n for n, row in enumerate(card.rows, start=1) if row[0]["type"] == MENU)
    above, buttons = card.rows[:menus_end], list(chain.from_iterable(card.rows[menus_end:]))
    below = _in_rows(buttons, _ACROSS_A_PHONE)
    if len(above + below) > MOST_ROWS:
        below = _in_rows(buttons, BUTTONS_IN_A_ROW)
    if len(above + below) > MOST_ROWS and above[-1][0]["placeholder"].endswith("(more)"):
        above.pop()
    card.rows = above + below


@feature.draws
def bag(card: Card, event: world.PackShown) -> None:
    card.show(headed("Bag", event.leaf), [coins(event.bag.copper), *contents(event.bag)])
    if event.tasks:
        card.show("Errands", [f"{escape(task.giver)}: {progress(task)}" for task in event.tasks])
    gear = (
        option(f"Put away {line.name}", f"off:{line.name}")
        if line.equipped
        else option(f"Equip {line.name}", f"on:{line.name}")
        for line in event.bag.lines
        if line.name in event.wearable
    )
    menus(card, wear, "Equip or put away…", gear, event.leaf.number)
    menus(card, drop, "Drop…", _stacks("drop", event.bag), event.leaf.number)
    leaves(card, event.leaf, "bag")
    card.offer_alongside(open_guilds.button("Guilds", event.me))


@feature.draws
def travel(card: Card, event: world.PlacesShown) -> None:
    card.show(headed("Travel", event.leaf), ["You can travel to a place once you have been there."])
    places = (option(place.name, place.key, place.label) for place in event.places)
    menus(card, travel_to, "Travel to…", places)
    leaves(card, event.leaf, "travel")


def _in_rows(buttons: list[Component], across: int) -> list[list[Component]]:
    return [buttons[start : start + across] for start in range(0, len(buttons), across)]


def _signed(way: world.Place) -> str:
    """A phrase and a name together are too long for a phone."""
    label = way.label[0].upper() + way.label[1:]
    if way.name:
        label = way.name if " " in label else f"{label}: {way.name}"
    return f"🚧 {label}" if way.closed else label


def _deeds(event: world.ChoicesShown) -> Iterator[Component]:
    """Only a crowd takes a second menu. Of a heap on the ground, the latest things are offered."""
    if event.fine:
        yield option("Make amends", "amend", f"Pay a fine of {coins(event.fine)}")
    talks = [
        option(f"Talk to {each.name}", f"talk:{each.id}", _ERRANDS[each.errand])
        for each in event.people
        if not each.hostile
    ]
    rest = [option(f"Try: {thing}", f"touch:{thing}") for thing in dict.fromkeys(event.things)]
    rest.append(option("Search the room", "touch"))
    for each in event.people:
        warning = "" if each.hostile else "People will hold it against you"
        rest.append(option(f"Attack {each.name}", f"attack:{each.id}", warning))
    yield from talks
    yield from list(_stacks("take", event.ground))[-max(5, MOST_OPTIONS - 1 - len(talks + rest)) :]
    yield from rest


def _stacks(deed: str, bag: Bag) -> Iterator[Component]:
    for line in bag.lines:
        label = f"{deed.title()} {counted_name(line.name, line.count)}"
        yield option(label, f"{deed}:{min(line.count, MOST_AT_ONCE)}:{line.name}")
