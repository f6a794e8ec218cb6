"""The story as it is told. Its prose goes among the rolls, so that a card reads in order."""

import re

from innkeep_bot.features.characters import offer_play
from innkeep_bot.ui.card import Card
from innkeep_bot.ui.text import escape
from innkeep_bot.ui.words import listing, who
from innkeep_rules.systems import adventures

from .gathering import feature

_CLOSED = {"agreed": "", "timed out": " · Time ran out.", "tied": " · A die broke the tie."}
_ENDINGS = {
    "victory": "🏆 You won.",
    "mixed": "⚖️ You won, at a price.",
    "defeat": "🪦 You lost.",
    "stopped": "🏳️ It was stopped.",
}


def paragraphs(text: str) -> str:
    """A blank line parts them. Other line breaks are only how the file is wrapped."""
    return "\n\n".join(
        escape(" ".join(part.split())) for part in re.split(r"\n\s*\n", text.strip())
    )


@feature.draws
def entered(card: Card, event: adventures.SceneEntered) -> None:
    card.say(f"### {escape(event.name)}")


@feature.draws
def told(card: Card, event: adventures.Told) -> None:
    if card.lines and not card.lines[-1].startswith("### "):
        card.say("")
    card.say(paragraphs(event.text))


@feature.draws
def voted(card: Card, event: adventures.Voted) -> None:
    card.say(f"🗳️ {who(event.creature)} votes: {escape(event.label)}")


@feature.draws
def vote_closed(card: Card, event: adventures.VoteClosed) -> None:
    card.say(f"👉 **{escape(event.label)}**{_CLOSED[event.how]}")


@feature.draws
def judged(card: Card, event: adventures.TrialJudged) -> None:
    verdict = "✅ **Success**" if event.passed else "❌ **Failure**"
    card.say(verdict + f": {event.passes} of {event.rolls} made it." * (event.rolls > 1))


@feature.draws
def gifted(card: Card, event: adventures.Gifted) -> None:
    takers = listing([who(each) for each in event.creatures])
    verb = "each get" if event.creatures[1:] else "gets"
    card.say(f"🎁 {takers} {verb} {escape(event.item)}.")


@feature.draws
def withheld(card: Card, event: adventures.RewardWithheld) -> None:
    names = listing([escape(each.name) for each in event.creatures])
    card.say(f"*No reward for {names}: a player earns it only once.*")


@feature.draws
def ended(card: Card, event: adventures.AdventureEnded) -> None:
    card.show(f"{escape(event.name)}: the end", [_ENDINGS[event.outcome]])
    offer_play(card, "What next?")
