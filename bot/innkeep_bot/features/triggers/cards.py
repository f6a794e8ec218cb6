"""What a GM is shown of a scene's triggers."""

import json

from innkeep_bot.ui.card import Card
from innkeep_bot.ui.features import Feature, Gallery, Press
from innkeep_bot.ui.paging import offer_pages, page_mark
from innkeep_bot.ui.text import escape
from innkeep_bot.ui.words import counted, who
from innkeep_content.importers.triggers import document_of
from innkeep_rules.kernel import Event, Intent, Outcome
from innkeep_rules.systems import traps
from innkeep_rules.systems.traps import Standing, Trap

from .english import in_english

feature = Feature()


@feature.control("triggers", private=True, in_place=True)
def turn_to(_press: Press, page: str) -> Intent:
    return traps.ListTriggers(page=int(page))


@feature.draws
def listed(card: Card, event: traps.TriggersListed) -> None:
    lines = [line for each in event.triggers for line in (*_entry(each), "")][:-1]
    if event.change:
        more = ["", "`/trigger list` has the rest."] * (event.pages > 1)
        card.show(f"{counted(event.count, 'trigger')} {event.change}", lines + more)
        return
    title = f"Triggers here{page_mark(event.page, event.pages)}"
    card.show(title, lines or ["None. Set one with `/trigger add`."])
    offer_pages(card, event.page, event.pages, turn_to.button)


@feature.draws
def removed(card: Card, event: traps.TriggerRemoved) -> None:
    card.say(f"Removed **{escape(event.trap.name)}**. `/trigger add` with this file puts it back.")
    _attach(card, (event.trap,))


@feature.draws
def exported(card: Card, event: traps.TriggersExported) -> None:
    card.say(f"{counted(len(event.traps), 'trigger')}, for `/trigger add` or `/content upload`.")
    _attach(card, event.traps)


@feature.finishes
def tried(card: Card, _outcome: Outcome, events: list[Event], gallery: Gallery) -> None:
    if not (events and isinstance(event := events[0], traps.TriggerTried)):
        return
    play = Card()  # Only its lines are kept, since its buttons would be about what never happened.
    for each in event.events:
        if drawer := gallery.drawers.get(type(each)):
            drawer(play, each)
    notes = [f"In play it does not affect {who(event.creature)}."] * (not event.affected)
    card.show("Dry run", [*_entry(event.trigger), "", *(play.lines or ["It does not fire."])])
    card.note("", *notes, "*Nothing was changed.*")


def _entry(standing: Standing) -> list[str]:
    trap = standing.trap
    sight = "visible" if not trap.hidden else "found" if standing.known else "hidden"
    sentences = [*in_english(trap), *filter(None, [trap.note])]
    return [f"**{escape(trap.name)}** · {sight} · {_state(standing)}", *map(escape, sentences)]


def _state(standing: Standing) -> str:
    if standing.shelved:
        return "off since the map changed: name it in `/trigger reset`"
    if standing.turns_left:
        return f"ready in {counted(standing.turns_left, 'turn')}"
    return "spent" if standing.spent else "ready"


def _attach(card: Card, written: tuple[Trap, ...]) -> None:
    documents = [document_of(trap) for trap in written]
    whole = documents[0] if len(documents) == 1 else documents
    card.files["triggers.json"] = json.dumps(whole, indent=2, ensure_ascii=False) + "\n"
