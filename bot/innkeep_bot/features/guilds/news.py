"""Lines for other cards."""

from innkeep_bot.ui.card import Card
from innkeep_bot.ui.text import escape
from innkeep_bot.ui.words import listing, who
from innkeep_rules.systems.guilds import (
    GuildJoined,
    GuildLeft,
    GuildXpGained,
    LeaveWanted,
    Progress,
)

from .controls import feature


def standing(progress: Progress) -> str:
    """Plain text: `level 2, 80 of 150 XP`."""
    to_come = f"{progress.xp:,} of {progress.next_at:,} XP" if progress.next_at else "the highest"
    return f"level {progress.level}, {to_come}"


@feature.draws
def joined(card: Card, event: GuildJoined) -> None:
    card.say(f"🛡️ {who(event.creature)} joins **{escape(event.name)}**.")


@feature.draws
def left(card: Card, event: GuildLeft) -> None:
    card.say(f"🛡️ {who(event.creature)} leaves **{escape(event.name)}**, and keeps its XP.")


@feature.draws
def gained(card: Card, event: GuildXpGained) -> None:
    me, progress = who(event.creature), event.progress
    if not progress:
        card.say(f"🎖️ {me} puts by {event.amount:,} XP for a first guild. `/guild` lists them.")
        return
    guild = escape(progress.name)
    if event.amount:
        card.say(f"🎖️ {me} gains {event.amount:,} XP in {guild}: {standing(progress)}.")
    else:
        card.say(f"🎖️ {me} can rise no higher in {guild}. `/guild` lets another earn the XP.")
    if event.risen:
        learns = f" and learns {escape(listing(list(event.learned)))}" if event.learned else ""
        card.say(f"⭐ {me} rises to level {progress.level}{learns}.")


@feature.draws
def kept_waiting(card: Card, event: LeaveWanted) -> None:
    name = escape(event.creature.name)
    card.say(
        f"{who(event.creature)} can `/explore` at once. At a table, the {escape(event.race)}"
        f" species needs a GM's leave, from `/guild` with {name} as `actor`."
    )
