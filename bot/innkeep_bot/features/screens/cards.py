from innkeep_bot.ui.card import Card
from innkeep_bot.ui.features import Feature, Press
from innkeep_bot.ui.text import escape
from innkeep_bot.ui.words import who
from innkeep_rules.kernel import EVERYONE, Intent, screen
from innkeep_rules.systems import screens

feature = Feature()

_NUMBERS = {
    "hp": "HP",
    "temp_hp": "temporary HP",
    "max_hp": "maximum HP",
    "ac": "AC",
    "initiative": "Initiative",
}


@feature.control("behind", private=True)
def show_hidden_turn(_press: Press) -> Intent:
    return screens.ShowHiddenTurn()


@feature.draws
def awaited(card: Card, event: screens.GmAwaited) -> None:
    card.ping(event.calling, "your turn.")
    card.show(f"Round {event.round}", ["The table waits for the GM."])
    card.offer(show_hidden_turn.button("GM's card"))


@feature.draws
def vanished(card: Card, event: screens.Vanished) -> None:
    card.echoed |= not event.unseen
    card.say(f"🫥 {who(event.creature)} is lost from sight.")


@feature.draws
def revealed(card: Card, event: screens.Revealed) -> None:
    card.echoed |= not event.unseen
    fate = "stops hiding, but the fog still covers it" if event.unseen else "comes into view"
    card.say(f"👁️ {who(event.creature)} {fate}.")


@feature.draws
def renamed(card: Card, event: screens.Renamed) -> None:
    card.echoed |= not event.unseen
    card.say(f"🎭 **{escape(event.was)}** is now known as {who(event.creature)}.")


@feature.draws
def adjusted(card: Card, event: screens.Adjusted) -> None:
    card.echoed |= bool(screen([event], EVERYONE))
    numbers = ", ".join(f"{_NUMBERS[field]} **{n}**" for field, n in event.numbers.items())
    card.say(f"⚖️ The GM sets {who(event.creature)} to {numbers}.")


@feature.draws
def briefed(card: Card, event: screens.Briefed) -> None:
    lines = [f"It is really **{escape(event.true_name)}**."] * bool(event.true_name)
    lines += ["Players cannot see it."] * bool(event.unseen)
    lines += [f"📝 {escape(event.note)}"] * bool(event.note)
    if lines:
        card.show(f"For GMs: {escape(event.creature.name)}", lines)


@feature.draws
def spoke(card: Card, event: screens.Spoke) -> None:
    card.echoed = True
    speaker = f"🗣️ **{escape(event.speaker)}**:" if event.speaker else "📜"
    card.say(f"{speaker} {escape(event.text)}")
