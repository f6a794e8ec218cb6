"""The form of /trigger add. What does not fit in its five fields rides in its id."""

import asyncio

from innkeep_bot.errands import Errand, Visit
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
    Field(
        "label",
        "Label",
        "Such as Dart trap. Players see it once it fires or is noticed.",
        longest=60,
    ),
    Field("event", "Event", "What sets it off.", choices=_EVENTS),
    Field("squares", "Squares", "D4, or B2:C5. Blank for the whole scene.", False, longest=200),
    Field(
        "condition",
        "Check",
        "“Perception 13” fires it on a failure, and “Arcana 15 success” on a success.",
        False,
        longest=60,
    ),
    Field(
        "reactions",
        "What happens, one to a line",
        "damage 2d6 fire, dex 13 half · alert Hi · move D4 · reveal B2:C4 · spawn 2 Wolf at D4",
        paragraph=True,
        longest=2000,
    ),
    private=True,
)
async def trigger_form(
    form: Submission, hidden: str, affects: str, cooldown: str, once: str
) -> Intent:
    typed = dict(form.values)
    adding = traps.AddTriggers(
        squares=typed.pop("squares").strip(),
        hidden=hidden,
        affects=affects,
        cooldown=optional(cooldown),
        once=once,
    )
    return AddTyped(adding=adding, typed=typed)


class AddTyped(Errand):
    """A form closes when it is sent, so a refusal hands back what was typed."""

    adding: traps.AddTriggers
    typed: dict[str, str]

    async def run(self, visit: Visit) -> Intent | Card:
        try:
            written = await asyncio.to_thread(
                lambda: read_traps(typed_document(**self.typed), "Trigger")
            )
            adding = self.adding.but(traps=tuple(written))
            await visit.submit(traps.VetTriggers(adding=adding))
        except Refused as refusal:
            card = Card(["Nothing was added.", escape(str(refusal))])
            event = self.typed["event"]
            shown = self.typed | {"event": _EVENTS.get(event, event)}
            texts = (*shown.values(), self.adding.squares)
            card.show("What you wrote", [escape(text) for text in texts if text])
            return card
        return adding
