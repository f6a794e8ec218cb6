"""The form that makes or changes a character, and what comes of it."""

from dataclasses import replace

from innkeep_bot.features.characters.cards import home, show_sheet
from innkeep_bot.ui.card import Card
from innkeep_bot.ui.features import PRIMARY, Press
from innkeep_bot.ui.forms import Field, Submission
from innkeep_bot.ui.text import escape
from innkeep_bot.ui.words import listing, who
from innkeep_rules.kernel import Intent
from innkeep_rules.systems import generic
from innkeep_rules.systems.creatures import LONGEST_NAME

from .controls import state
from .manual import feature

_NAME = Field("name", "Name", longest=LONGEST_NAME)
_ATTRIBUTES = Field("attributes", "Attributes", required=False, paragraph=True)


@feature.control("character", private=True)
def open_form(_press: Press, character: str, again: str = "") -> Intent:
    return generic.OpenCharacter(character=character, again=bool(again))


@feature.form("character", "Character", _NAME, _ATTRIBUTES)
async def character_form(form: Submission, character: str) -> Intent:
    return generic.WriteCharacter(sketch=generic.Sketch(character=character, **form.values))


@feature.draws
def offered(card: Card, event: generic.FormOffered) -> None:
    ranges = [f"{low} to {high}" for low, high in dict.fromkeys(event.limits)]
    hint = f"One on each line. They run from {listing(ranges)}" if ranges else ""
    form = replace(character_form, fields=[_NAME, _ATTRIBUTES._replace(hint=hint)])
    sketch = event.sketch
    card.form = form.filled(sketch.character, name=sketch.name, attributes=sketch.attributes)


@feature.draws
def rejected(card: Card, event: generic.FormRejected) -> None:
    card.aside = True
    card.say(f"{escape(event.why)} What you typed is kept.")
    card.offer(open_form.button("Edit again", event.character, 1, style=PRIMARY))


@feature.draws
def entered(card: Card, event: generic.Entered) -> None:
    creature = event.character.creature
    card.say(" · ".join([f"🍺 {who(creature)} joins the game", *state(event.character)]))
    card.offer(home.button("Play", style=PRIMARY), show_sheet.button("Sheet", creature.id))


@feature.draws
def rewritten(card: Card, event: generic.Rewritten) -> None:
    changes = [f"{escape(name)} {old} → {new}" for name, old, new in event.changes]
    if event.former_name != event.creature.name:
        changes.insert(0, f"was called {escape(event.former_name)}")
    why = f" ({escape(event.reason)})" * bool(event.reason)
    card.say(f"✏️ {who(event.creature)}: {', '.join(changes) or 'changed'}{why}")
