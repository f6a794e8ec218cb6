"""The card that asks the party for a check, and the GM's tally of it."""

from innkeep_bot.ui.card import Card
from innkeep_bot.ui.features import GREEN, PRIMARY, Press
from innkeep_bot.ui.text import escape
from innkeep_rules.kernel import Intent
from innkeep_rules.systems import screens

from .cards import feature

MOST_BUTTONS = 20
_WHO_SEES = {
    "public": " Tap your name.",
    "private": " Only you and the GM see your roll.",
    "blind": " Only the GM sees the rolls.",
}
_VERDICTS = {True: " · ✅ success", False: " · ❌ failure", None: ""}


def _answer(_press: Press, call: str, creature: str) -> Intent:
    return screens.AnswerCall(call=call, creature=creature)


roll_openly = feature.control("called")(_answer)
roll_privately = feature.control("called-aside", private=True)(_answer)


@feature.control("tally", private=True, in_place=True)
def show_tally(_press: Press, call: str) -> Intent:
    return screens.ShowTally(call=call)


def _for_the_rest(_press: Press, call: str) -> Intent:
    return screens.RollForTheRest(call=call)


finish_openly = feature.control("called-rest")(_for_the_rest)
finish_privately = feature.control("called-rest-aside", private=True)(_for_the_rest)


@feature.draws
def asked(card: Card, event: screens.CheckAsked) -> None:
    card.echoed = True
    card.say(f"🎲 The GM asks for a roll: **{event.test}**.{_WHO_SEES[event.show]}")
    card.ping(event.calling, "please roll.")
    roll = roll_privately if event.show == "private" else roll_openly
    rollers = [(each.name, each.id) for each in event.creatures]
    if len(rollers) > MOST_BUTTONS:
        rollers = [("Roll", "")]
    card.offer(*(roll.button(name, event.call, key, style=PRIMARY) for name, key in rollers))
    card.offer(show_tally.button("GM's tally", event.call))


@feature.draws
def tallied(card: Card, event: screens.Tallied) -> None:
    lines = [f"**{escape(name)}**: {_told(result)}" for name, result in event.results]
    if event.group is not None:
        lines.append(f"The group **{'succeeds' if event.group else 'fails'}**.")
    card.show(event.test + f" · DC {event.dc}" * (event.dc is not None), lines)
    if any(result is None for _, result in event.results):
        finish = finish_privately if event.show == "private" else finish_openly
        card.offer_alongside(
            None if card.rows else show_tally.button("Refresh", event.call),
            finish.button("Roll for the rest", event.call, style=GREEN),
        )


def _told(result: screens.Result | None) -> str:
    if result is None:
        return "not rolled yet"
    return f"{'no roll' if result.total is None else result.total}{_VERDICTS[result.success]}"
