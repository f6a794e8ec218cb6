from innkeep_bot.ui.card import Card
from innkeep_bot.ui.features import PRIMARY, Feature, Press, optional
from innkeep_bot.ui.text import escape
from innkeep_bot.ui.words import tip, who
from innkeep_rules.kernel import Intent
from innkeep_rules.systems.powers import (
    Answer,
    OffersShown,
    OrderSet,
    PromptClosed,
    PromptOpened,
    ShowOffers,
)

feature = Feature()

MOST_CHOICES = 20
ORDERS = {
    "always": "always",
    "ask": "ask me",
    "never": "never",
    "decisive": "only if it changes the outcome",
}


@feature.control("respond", private=True)
def respond(_press: Press, cue: str) -> Intent:
    return ShowOffers(cue=int(cue))


@feature.control("answer")
def answer(_press: Press, cue: str, creature: str = "", power: str = "", level: str = "") -> Intent:
    return Answer(cue=int(cue), creature=creature, power=power, level=optional(level))


@feature.draws
def prompt(card: Card, event: PromptOpened) -> None:
    card.ping(event.waiting_for, "you can respond.")
    waits = f"{_deed(event)} waits for a response."
    card.show("A moment's pause", [waits, f"With none, play goes on <t:{event.deadline}:R>."])
    card.offer(respond.button("Respond", event.cue, style=PRIMARY))


@feature.draws
def offers(card: Card, event: OffersShown) -> None:
    needs = "" if event.against is None else f", and needs **{event.against}**"
    state = "is under way" if event.total is None else f"stands at **{event.total}**{needs}"
    hint = tip("`/char tactics` can answer for you next time.")
    card.show("Your response", [f"{_deed(event)} {state}.", hint])
    several = len({choice.creature.id for choice in event.choices}) > 1
    buttons = [
        answer.button(
            f"{choice.creature.name}: " * several
            + choice.name
            + f" (level {level})" * (len(choice.levels) > 1),
            event.cue,
            choice.creature.id,
            choice.power,
            level,
            style=PRIMARY,
        )
        for choice in event.choices
        for level in choice.levels or [None]
    ]
    card.offer(*buttons[:MOST_CHOICES], answer.button("Pass", event.cue))


@feature.draws
def closed(card: Card, event: PromptClosed) -> None:
    told = {"passed": "No response.", "timed out": "Nobody responded in time."}
    card.say(f"⏭️ {told.get(event.how, 'The waiting action is dropped.')}")


@feature.draws
def orders(card: Card, event: OrderSet) -> None:
    lines = [f"**A turn that you miss**: {event.when_absent}"]
    lines += [f"**{escape(name)}**: {ORDERS[order]}" for name, order in event.orders]
    lines.append(tip("Change one with this command's `reaction` and `order`, or `missed_turn`."))
    card.show(f"{escape(event.creature.name)}'s standing orders", lines)


def _deed(event: PromptOpened | OffersShown) -> str:
    """A trap is its own actor."""
    actor = who(event.actor)
    return actor if event.name == event.actor.name else f"{actor}'s {escape(event.name or 'roll')}"
