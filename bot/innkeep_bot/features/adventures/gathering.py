"""Offering an adventure, and gathering its party."""

from innkeep_bot.ui.card import MOST_ROWS, Card
from innkeep_bot.ui.features import GREEN, PRIMARY, Feature, Press, option
from innkeep_bot.ui.text import escape
from innkeep_bot.ui.words import who
from innkeep_rules.kernel import Intent
from innkeep_rules.systems import adventures
from innkeep_rules.systems.adventures import MOST_PLAYERS

feature = Feature()

MOST_PREGEN_BUTTONS = 5


@feature.control("adventure", once=True)
def start(press: Press, key: str = "") -> Intent:
    return adventures.StartAdventure(name=key or press.values[0])


@feature.control("enrol", in_place=True)
def join(_press: Press, cue: str) -> Intent:
    return adventures.JoinParty(cue=int(cue))


@feature.control("enrol-as", in_place=True)
def join_as(press: Press, cue: str, character_class: str = "") -> Intent:
    chosen = character_class or press.values[0]
    return adventures.JoinParty(cue=int(cue), character_class=chosen, name=press.display_name)


@feature.control("admit", once=True)
def admit(_press: Press, creature: str) -> Intent:
    return adventures.Admit(creature=creature)


@feature.control("set-out")
def set_out(_press: Press, cue: str) -> Intent:
    return adventures.SetOut(cue=int(cue))


@feature.draws
def offered(card: Card, event: adventures.AdventuresOffered) -> None:
    (name, key), *others = event.names
    if others:
        offer = start.menu("Start an adventure", (option(*each) for each in event.names))
    else:
        offer = start.button(f"Adventure: {name}", key, style=GREEN)
    if len(card.rows) < MOST_ROWS:
        card.rows.insert(0, [offer])


@feature.draws
def party_changed(card: Card, event: adventures.PartyChanged) -> None:
    card.say(f"🧭 {who(event.creature)} {'joins' if event.joined else 'leaves'} the party.")


@feature.draws
def join_asked(card: Card, event: adventures.JoinAsked) -> None:
    card.ping([event.host], "someone would like to join.")
    card.say(f"🧭 {who(event.creature)} catches up with the party.")
    card.rows.clear()  # What a new character is offered would only lead away from the party.
    card.offer(admit.button(f"Let {event.creature.name} join", event.creature.id, style=GREEN))


@feature.draws
def gathering(card: Card, event: adventures.GatheringShown) -> None:
    (lowest, highest), cue = event.levels, event.cue
    lines = [escape(event.pitch), f"*1 to {MOST_PLAYERS} players, levels {lowest} to {highest}*"]
    lines += [f"- {who(creature)}, {escape(calling)}" for creature, calling in event.party]
    card.rows.clear()  # What a new character is offered would only lead away from the party.
    if has_room := len(event.party) < MOST_PLAYERS:
        lines.append("\nTap a class for a new character, or **Join** with your own.")
        pregens = event.pregens[:MOST_PREGEN_BUTTONS]
        card.offer(*(join_as.button(name, cue, name) for name in pregens))
        others = (*event.pregens[MOST_PREGEN_BUTTONS:], *event.other_classes)
        card.offer(join_as.menu("Another class", (option(name, name) for name in others), cue))
    lines += ["**Begin** once everyone is in."] * bool(event.party)
    card.show(escape(event.name), lines)
    card.offer(
        join.button("Join", cue, style=PRIMARY) if has_room else None,
        set_out.button("Begin", cue, style=GREEN) if event.party else None,
    )
