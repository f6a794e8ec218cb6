"""The answers to /gm world."""

from innkeep_bot.ui.card import Card
from innkeep_bot.ui.features import Press
from innkeep_bot.ui.paging import offer_pages
from innkeep_bot.ui.text import escape
from innkeep_bot.ui.words import counted, length
from innkeep_rules.kernel import Intent
from innkeep_rules.systems import world

from .controls import control, feature

_DEEDS = {
    "teleported": "{what} moved to {room}.",
    "spawned": "{what} spawned in {room}.",
    "reset": "{room} is reset, with its own NPCs, objects and triggers.",
}


@feature.draws
def overseen(card: Card, event: world.Overseen) -> None:
    card.say("🌍 " + _DEEDS[event.deed].format(what=escape(event.what), room=escape(event.room)))


@feature.draws
def announced(card: Card, event: world.Announced) -> None:
    if (line := f"📯 {escape(event.text)}") not in card.lines:  # The GM hears every room's.
        card.say(line)


@feature.draws
def barred(card: Card, event: world.BarChanged) -> None:
    whom = f"<@{event.user}>" if event.user else "This channel's party"
    state = (
        "is kept out of the world. The same command lifts that" if event.barred else "may explore"
    )
    card.say(f"🌍 {whom} {state}.")


@control("census")
def census_page(_press: Press, page: str) -> Intent:
    return world.TakeCensus(page=page)


@feature.draws
def census(card: Card, event: world.CensusTaken) -> None:
    lines = []
    for each in event.found:
        idle = "idle" if each.since is None else f"idle for {length(each.since)}"
        state = ("fighting" if each.fighting else "") if each.present else idle
        where = ", ".join(filter(None, (each.room, each.region)))
        lines.append(" · ".join(filter(None, (f"**{escape(each.name)}**", escape(where), state))))
    nobody = "Nobody else is in the world." if event.page else "Nobody is in the world."
    card.show("Who is where", lines or [nobody])
    offer_pages(card, event.page, event.page + 1 + event.more, census_page.button)


@feature.draws
def customs(card: Card, event: world.CustomsShown) -> None:
    customs = event.customs
    items = counted(customs.daily_items, "item")
    most = f"{customs.daily_xp:,} XP, {customs.daily_gold:,} gp and {items}"
    fate = "Nothing attacks it then." if customs.spare_idle else "It can still be attacked."
    whose = "character" if customs.per_character else "member, across their characters"
    harm = "stops at 1 HP" if event.stop_at_1_hp else "can defeat a character"
    card.show(
        "The world's settings",
        [
            f"- A character is **idle** {length(customs.idle_after)} after its last tap. {fate}",
            f"- The **daily caps** are {most}.",
            f"- Caps and energy are for each {whose}.",
            f"- Outside a fight, **damage over time** {harm}.",
        ],
    )
