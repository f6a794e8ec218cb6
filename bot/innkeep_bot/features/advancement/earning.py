"""The cards of /char rules, /char edit and /gm award."""

from innkeep_bot.ui.card import Card
from innkeep_bot.ui.text import escape
from innkeep_bot.ui.words import who
from innkeep_rules.systems import advancement
from innkeep_rules.systems.advancement import Pace, Standing

from .cards import feature

_LEVELS_BY = {
    "milestone": "by milestone. Players use `/char levelup` when the table agrees.",
    "leave": "by milestone, once a GM gives leave with `/gm award`.",
    "xp": "by XP, from `/gm award` and from won fights that Innkeep runs.",
}


@feature.draws
def pace_shown(card: Card, event: advancement.PaceShown) -> None:
    card.show("Gaining levels", _rules(event.pace))


@feature.draws
def pace_set(card: Card, event: advancement.PaceSet) -> None:
    card.show("Gaining levels, from now on", _rules(event.pace))


@feature.draws
def awarded(card: Card, event: advancement.Awarded) -> None:
    for standing, xp in event.shares:
        gain = f"gains {xp:,} XP: {_progress(standing)}" if xp else "gains no XP"
        if not xp and (standing.may_reach or not standing.next_at):
            gain = "has leave to advance" if standing.may_reach else "is at the highest level"
        card.say(f"✨ {who(standing.creature)} {gain}.{_invitation(standing)}")
    if event.reason:
        card.say(f"Reason: {escape(event.reason)}")


@feature.draws
def standing_shown(card: Card, event: advancement.StandingShown) -> None:
    card.show("XP", [f"{_progress(event.standing)}.{_invitation(event.standing)}"])


@feature.draws
def edited(card: Card, event: advancement.CharacterEdited) -> None:
    card.say(f"✏️ <@{event.by}> edits {who(event.creature)}. Reason: {escape(event.reason)}")
    for what, old, new in event.changes:
        card.say(escape(f"{what}: {old} → {new}"))
    for heading, names in (("Removed", event.removed), ("Added", event.added)):
        if names:
            card.say(f"{heading}: {escape(', '.join(names))}")


def _rules(pace: Pace) -> list[str]:
    return [
        f"**Levels** go {_LEVELS_BY[pace.levels_by]}",
        f"**Hit Points**: {', '.join(pace.hp_methods)}. The first is the default.",
    ]


def _progress(standing: Standing) -> str:
    return f"{standing.xp:,}" + (f" of {standing.next_at:,}" if standing.next_at else " in all")


def _invitation(standing: Standing) -> str:
    return f" `/char levelup` can reach level {standing.may_reach}." if standing.may_reach else ""
