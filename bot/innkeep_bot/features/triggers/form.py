"""The form of /trigger add. What does not fit in its five fields rides in its id."""

import asyncio

from innkeep_bot.ui.card import Card
from innkeep_bot.ui.features import optional
from innkeep_bot.ui.forms import Field, Submission
from innkeep_bot.ui.text import escape
from innkeep_content.importers.triggers import read_traps, typed_document
from innkeep_rules.kernel import Intent, Refused
from innkeep_rules.systems import traps

from .cards import feature

_EVENTS = {
    "ENTER_TILE": "Entering a square",
    "LEAVE_TILE": "Leaving a square",
    "ENTER_ROOM": "Entering a room",
    "LEAVE_ROOM": "Leaving a room",
    "DAMAGE": "Taking damage",
    "TURN_START": "The start of a turn",
    "TURN_END": "The end of a turn",
    "DEATH": "Dying",
    "REST": "Finishing a rest",
    "INTERACTION": "/interact",
    "CHAIN": "Another trigger firing",
}


@feature.form(
    "trigger",
    "A new trigger",
    Field("label", "Label", "Players see it once it fires or is noticed.", longest=60),
    Field("event", "Event", choices=_EVENTS),
    Field("squares", "Squares", "D4, or B2:C5. Blank for the whole scene.", False, longest=200),
    Field(
        "condition",
        "Check",
        "Perception 13 fires on a failure. Arcana 15 success, on a success.",
        False,
        longest=60,
    ),
    Field(
        "reactions",
        "Reactions, one to a line",
        "damage 2d6 fire, dex 13 half · alert Hi · move D4 · reveal B2:C4 · spawn 2 Wolf at D4",
        paragraph=True,
        longest=2000,
    ),
    private=True,
)
async def trigger_form(
    form: Submission, hidden: str, affects: str, cooldown: str, once: str
) -> Intent | Card:
    typed = dict(form.values)
    squares = typed.pop("squares").strip()
    try:
        written = await asyncio.to_thread(lambda: read_traps(typed_document(**typed), "Trigger"))
    except Refused as refusal:
        card = Card(["Nothing was added.", escape(str(refusal))])
        card.show("What you wrote", [escape(text) for text in form.values.values() if text])
        return card
    return traps.AddTriggers(
        traps=written,
        squares=squares,
        hidden=hidden,
        affects=affects,
        cooldown=optional(cooldown),
        once=once,
    )
