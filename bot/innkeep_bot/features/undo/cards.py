from discord import Interaction

from innkeep_bot.slash import Cog, command
from innkeep_bot.ui.card import Card, plain
from innkeep_bot.ui.features import RED, Feature, Gallery, Press
from innkeep_bot.ui.text import escape
from innkeep_rules.kernel import Event, Intent, Outcome, in_words
from innkeep_rules.systems.undo import Explain, Explained, Undo, Undone, UndoRequested

feature = Feature()


@feature.cog
class Undoing(Cog):
    @command()
    async def undo(self, interaction: Interaction) -> None:
        """Take back the latest action in this channel."""
        await self.desk.play(interaction, Undo())


@feature.control("why", private=True)
def why(_press: Press, entry: str) -> Intent:
    return Explain(entry=int(entry))


@feature.control("undo")
def undo(_press: Press, entry: str, approving: str = "") -> Intent:
    return Undo(entry=int(entry), approving=bool(approving))


@feature.finishes
def look_back(card: Card, outcome: Outcome, events: list[Event], gallery: Gallery) -> None:
    if events and isinstance(events[0], Explained):
        _explain(card, events[0], gallery)
    elif outcome.entry and card.lines:
        # An entry of plain time passing spans many scenes, so it is not one channel's to open.
        ours = outcome.caller.user or outcome.undoable
        rolled = ours and not gallery.explainers.keys().isdisjoint(map(type, events))
        card.offer_alongside(
            why.button("Why?", outcome.sequence) if rolled else None,
            undo.button("Undo", outcome.sequence) if outcome.undoable else None,
        )


@feature.draws
def requested(card: Card, event: UndoRequested) -> None:
    card.say(f"↩️ <@{event.user}> asks to undo {_action(event.what)}.")
    card.say("It rolled dice, showed something or was another's, so it needs a GM.")
    card.offer(undo.button("Approve undo", event.entry, 1, style=RED))


@feature.draws
def undone(card: Card, event: Undone) -> None:
    card.say(f"↩️ Undone: {_action(event.what)}.")
    card.edits[event.entry] = plain("↩️ **This was undone.**").but(components=[])


def _explain(card: Card, explained: Explained, gallery: Gallery) -> None:
    lines = []
    for event in explained.events:
        if explainer := gallery.explainers.get(type(event)):
            explainer(section := Card(), event)
            lines += [*section.lines, ""]
    card.show("Why?", lines[:-1] or ["Nothing was rolled."])


def _action(what: str) -> str:
    """A power's name as it is, and an intent's as words."""
    return escape(what) if " " in what else f"“{in_words(what).lower()}”"
