"""What a GM sees of an adventure, and steers it with."""

from innkeep_bot.ui.card import Card
from innkeep_bot.ui.features import Press, option
from innkeep_bot.ui.text import escape
from innkeep_bot.ui.words import skill_name
from innkeep_rules.kernel import Intent
from innkeep_rules.systems import adventures

from .gathering import feature
from .story import paragraphs


@feature.control("hand-over")
def hand_over(_press: Press, to_gm: str) -> Intent:
    return adventures.HandOver(to_gm=to_gm == "1")


@feature.control("jump")
def jump(press: Press, cue: str) -> Intent:
    return adventures.Jump(cue=int(cue), scene=press.values[0])


@feature.control("prompt-book", private=True)
def show_notes(_press: Press) -> Intent:
    return adventures.ShowAdventure()


@feature.draws
def handed_over(card: Card, event: adventures.AdventureHandedOver) -> None:
    card.say(f"📖 {'A GM takes over' if event.to_gm else 'The bot carries on with'} the adventure.")


@feature.draws
def awaited(card: Card, _event: adventures.DirectionAwaited) -> None:
    card.say("*The GM says what happens next.*")
    card.offer(show_notes.button("GM's notes"))


@feature.draws
def notes(card: Card, event: adventures.SceneNotesShown) -> None:
    lines = [paragraphs(event.note)] if event.note else []
    if trial := event.trial:
        lines.append(f"Check: {' or '.join(map(skill_name, trial.check))}, DC {escape(trial.dc)}")
    if event.onward:
        lines.append(f"The bot would go on to **{escape(event.onward)}**.")
    lines.append(f"Flags: {escape(', '.join(event.flags))}")
    card.show(f"For the GM: {escape(event.key)}", lines)
    card.withdraw(lambda verb: verb == show_notes.verb)
    exits = {to: option(to, to, field) for field, to in event.exits}
    card.offer(jump.menu("Go on to…", exits.values(), event.cue) if exits else None)
    card.offer(hand_over.button("Hand back" if event.held else "Take over", int(not event.held)))
