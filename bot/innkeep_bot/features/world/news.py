"""What happens in a room, a line at a time."""

from innkeep_bot.features.bag.cards import coins
from innkeep_bot.ui.card import Card
from innkeep_bot.ui.text import escape
from innkeep_bot.ui.words import counted, who
from innkeep_rules.systems import world

from .controls import feature

_WITHDRAWALS = {
    "fled": "🏃 {who} flees to {to}.",
    "cornered": "🚧 {who} cannot get away.",
    "retreated": "🌫️ {who} draws back from the fight.",
    "defeated": "🏳️ {who} is defeated, and wakes in {to}.",
}


def progress(task: world.Task) -> str:
    return ", ".join(
        f"{'slay' if need.slay else 'bring'} {escape(need.name)}"
        f" {min(need.have, need.wanted)}/{need.wanted}"
        for need in task.needs
    )


@feature.draws
def passed(card: Card, event: world.Passed) -> None:
    deed = "arrives" if event.coming else f"goes {escape(event.way)}" if event.way else "leaves"
    card.say(f"👣 {who(event.creature)} {deed}.")


@feature.draws
def appeared(card: Card, event: world.Appeared) -> None:
    card.say(f"👣 {who(event.creature)} appears.")


@feature.draws
def halted(card: Card, event: world.Halted) -> None:
    why = "runs into trouble on the way" if event.danger else "stops here, short of the goal"
    card.say(f"✋ {who(event.creature)} {why}.")


@feature.draws
def said(card: Card, event: world.Said) -> None:
    silence = "turns away from you." if event.wary else "has nothing to say."
    words = f": “{escape(event.text)}”" if event.text else f" {silence}"
    card.say(f"💬 {who(event.speaker)}{words}")
    if event.task:
        card.say(f"📜 Errand: {progress(event.task)}")


@feature.draws
def balked(card: Card, event: world.Balked) -> None:
    card.say(f"⚠️ {who(event.creature)}: {escape(event.why)}")


@feature.draws
def beaten(card: Card, event: world.Beaten) -> None:
    if not event.slain:  # A death has its own line.
        card.say(f"🏆 {who(event.creature)} is beaten.")


@feature.draws
def withdrew(card: Card, event: world.Withdrew) -> None:
    if event.how == "defeated":  # What it fell with is already gone.
        card.lines = [
            each for each in card.lines if not each.startswith(f"🔸 {who(event.creature)}:")
        ]
    card.say(_WITHDRAWALS[event.how].format(who=who(event.creature), to=escape(event.to)))


@feature.draws
def earned(card: Card, event: world.Earned) -> None:
    """XP has its own line, from the guild that it goes to."""
    if event.copper:
        card.say(f"🪙 {who(event.creature)} earns {coins(event.copper)}.")
    limit = f"🌗 {who(event.creature)} has reached today's limit on earnings."
    if event.capped and limit not in card.lines:
        card.say(limit)


@feature.draws
def repute(card: Card, event: world.ReputeChanged) -> None:
    people = escape(event.region) or "This place"
    if event.marks:
        marks = counted(event.marks, "mark")
        card.say(f"⚖️ {people} holds {marks} against {who(event.creature)}. Each fades in an hour.")
    else:
        card.say(f"⚖️ {people} holds nothing against {who(event.creature)} now.")
