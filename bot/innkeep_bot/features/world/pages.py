"""The lower half of the card. The main page takes three rows, and leaves two for other features."""

from collections.abc import Iterable, Iterator

from innkeep_bot.features.bag.cards import coins, contents, counted_name
from innkeep_bot.features.guilds import open_guilds
from innkeep_bot.ui.card import BUTTONS_IN_A_ROW, MOST_ROWS, Card, Component
from innkeep_bot.ui.features import MOST_OPTIONS, PLAIN, PRIMARY, Control, option
from innkeep_bot.ui.text import escape
from innkeep_rules.systems import world
from innkeep_rules.systems.inventory import MOST_AT_ONCE, Bag

from .controls import again, aim, feature, go, here, knack, look, queue, travel_to
from .news import progress

_ERRANDS = {"new": "Has an errand for you", "done": "Your errand is done", "": ""}
_NEXT = {"attack": "attack {foe}", "defend": "defend", "flee": "flee", "power": "use {power}"}


@feature.draws
def main(card: Card, event: world.ChoicesShown) -> None:
    exits = [(_signed(way.label, way.name), way.key, n) for n, way in enumerate(event.exits)]
    if len(exits) <= BUTTONS_IN_A_ROW:
        card.offer(*(go.button(*each, style=PRIMARY) for each in exits))
    else:
        menus(card, go, "Go…", (option(label, f"{key}:{place}") for label, key, place in exits))
    menus(card, here, "Talk, take, attack…", _deeds(event), rows=2)
    card.offer(
        look.button("Look", ""),
        look.button("Cast or use", "powers"),
        look.button("Bag", "bag"),
        look.button("Travel", "travel"),
        open_guilds.button("Guilds", event.me),
    )


@feature.draws
def make_room(card: Card, _event: world.ChoicesEnded) -> None:
    """A second menu of what lies about gives way to the place's own buttons."""
    deeds = [row for row in card.rows if row[0]["custom_id"].startswith(f"{here.verb}:")]
    if len(card.rows) > MOST_ROWS and deeds[1:]:
        card.rows.remove(deeds[1])


@feature.draws
def fight(card: Card, event: world.FightShown) -> None:
    foe = event.foes[0].name if event.foes else ""
    planned = _NEXT[event.action].format(foe=escape(foe), power=escape(event.power))
    card.panels[-1].lines.append(f"⏳ Next tick: {planned}")
    card.offer(
        *(
            queue.button(each.title(), each, style=PRIMARY if each == event.action else PLAIN)
            for each in ("attack", "defend", "flee")
        )
    )
    if last := next((each for each in event.knacks if each.id == event.habit.power), None):
        style = PRIMARY if last.name == event.power else PLAIN
        card.offer_alongside(again.button(last.name, last.id, event.habit.choice, style=style))
    _knacks(card, event.knacks, rows=1)
    others = (option(f"Attack {each.name}", f"attack:{each.id}") for each in event.foes[1:])
    menus(card, here, "Change target…", others)


@feature.draws
def powers(card: Card, event: world.KnacksShown) -> None:
    if not event.knacks:
        card.panels[-1].lines.append("*You have no spells, and nothing to use.*")
    _knacks(card, event.knacks, rows=2)
    back(card)


@feature.draws
def aiming(card: Card, event: world.AimAsked) -> None:
    choices = [option(name, key) for name, key in event.choices]
    targets = [option(each.name, each.id) for each in event.targets]
    if choices:
        card.offer(aim.menu(f"{event.name}: choose…", choices, "choice", event.power))
    elif targets:
        card.offer(aim.menu(f"{event.name} on…", targets, "target", event.power))
    else:
        card.panels[-1].lines.append(f"*There is nobody here to use {escape(event.name)} on.*")
    back(card)


@feature.draws
def bag(card: Card, event: world.PackShown) -> None:
    card.show("Bag", [coins(event.bag.copper), *contents(event.bag)])
    if event.tasks:
        card.show("Errands", [f"{escape(task.giver)}: {progress(task)}" for task in event.tasks])
    gear = (
        option(f"Put away {line.name}", f"doff:{line.name}")
        if line.equipped
        else option(f"Equip {line.name}", f"wear:{line.name}")
        for line in event.bag.lines
        if line.name in event.wearable
    )
    menus(card, here, "Equip or put away…", gear)
    menus(card, here, "Drop…", _stacks("drop", event.bag), rows=3)
    back(card)


@feature.draws
def travel(card: Card, event: world.PlacesShown) -> None:
    if not event.places:
        card.panels[-1].lines.append("*You can travel to a place once you have been there.*")
    places = (option(place.name, place.key, place.label) for place in event.places)
    menus(card, travel_to, "Travel to…", places, rows=4)
    back(card)


def _signed(way: str, room: str) -> str:
    """A phrase and a name together are too long for a phone."""
    label = way[0].upper() + way[1:]
    if not room:
        return label
    return room if " " in way else f"{label}: {room}"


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


def _knacks(card: Card, knacks: Iterable[world.Knack], rows: int) -> None:
    for placeholder, spell in (("Cast…", True), ("Use…", False)):
        options = (
            option(each.name, f"{'?' * each.asks}:{each.id}", each.note)
            for each in knacks
            if each.spell == spell
        )
        menus(card, knack, placeholder, options, rows)


def menus(
    card: Card, control: Control, placeholder: str, options: Iterable[Component], rows: int = 1
) -> None:
    """None if there are no options. Each carries its row, so that no two have one id."""
    listed = list(options)[: rows * MOST_OPTIONS]
    for start in range(0, len(listed), MOST_OPTIONS):
        label = f"{placeholder} (more)" if start else placeholder
        card.offer(control.menu(label, listed[start:], len(card.rows)))


def back(card: Card) -> None:
    card.offer(look.button("Back", ""))
