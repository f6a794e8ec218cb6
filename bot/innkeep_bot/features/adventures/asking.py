"""What a scene asks of the party."""

from math import ceil

from innkeep_bot.features.characters import home
from innkeep_bot.ui.card import BUTTONS_IN_A_ROW, MOST_ROWS, Card, Component
from innkeep_bot.ui.features import PRIMARY, RED, Press
from innkeep_bot.ui.text import escape
from innkeep_bot.ui.words import bar, listing, signed, skill_name, state_of, tip, who
from innkeep_rules.kernel import Intent
from innkeep_rules.systems import adventures

from .gathering import feature


@feature.control("vote")
def vote(_press: Press, cue: str, choice: str) -> Intent:
    return adventures.Vote(cue=int(cue), choice=int(choice))


@feature.control("attempt")
def attempt(_press: Press, cue: str) -> Intent:
    return adventures.Attempt(cue=int(cue))


@feature.control("draw")
def draw_weapons(_press: Press, cue: str) -> Intent:
    return adventures.DrawWeapons(cue=int(cue))


@feature.control("seek")
def search(_press: Press, actor: str, cue: str) -> Intent:
    return adventures.Search(actor=actor, cue=int(cue))


@feature.draws
def choices(card: Card, event: adventures.VoteOffered) -> None:
    if event.deadline and event.silent:
        waited = listing([who(each) for each in event.silent])
        card.say(f"Waiting for {waited}. The vote closes <t:{event.deadline}:R>.")
        card.ping(event.pings, "your vote.")
    elif event.silent[1:] and event.labels[1:]:
        card.say("*Everyone votes.*")
    _ask(
        card,
        *(
            vote.button(label + f" ({count})" * bool(count), event.cue, place, style=PRIMARY)
            for place, (label, count) in enumerate(zip(event.labels, event.tally, strict=True))
        ),
    )


@feature.draws
def trial(card: Card, event: adventures.TrialOffered) -> None:
    lines = [" · ".join(f"{who(each.creature)} {signed(each.bonus)}" for each in event.chances)]
    if event.chances[1:]:
        together = "One tap rolls for all of you, and half must succeed."
        lines.append(together if event.everyone else "Whoever taps, rolls.")
    card.show(f"{' or '.join(map(skill_name, event.skills))} check", lines)
    _ask(card, attempt.button(event.label, event.cue, style=PRIMARY))


@feature.draws
def fight(card: Card, event: adventures.FightOffered) -> None:
    lines = [f"{bar(e.health)}{who(e.creature)} · {escape(state_of(e))}" for e in event.party]
    card.show("A fight is coming", [*lines, tip("For a potion or spell first, use `/play`.")])
    _ask(card, draw_weapons.button(event.label, event.cue, style=RED))


@feature.draws
def search_offered(card: Card, event: adventures.SearchOffered) -> None:
    card.rows.insert(0, [search.button("Follow the noise", event.actor, event.cue, style=PRIMARY)])


def _ask(card: Card, *buttons: Component) -> None:
    """Other buttons give way, since the story cannot go on without these."""
    card.withdraw(lambda verb: verb == home.verb)
    del card.rows[MOST_ROWS - ceil(len(buttons) / BUTTONS_IN_A_ROW) :]
    card.offer(*buttons)
