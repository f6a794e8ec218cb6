"""The upper half of the card: the room, who is in it, and how the character stands."""

from collections.abc import Iterable

from innkeep_bot.features.bag.cards import counted_name
from innkeep_bot.features.inbox import read_inbox
from innkeep_bot.ui.card import Card, Following
from innkeep_bot.ui.features import PRIMARY
from innkeep_bot.ui.text import clip, escape
from innkeep_bot.ui.words import bar, length, state_of, who
from innkeep_rules.systems.world import (
    NotInTheWorld,
    RoomShown,
    Sighting,
    WelcomedBack,
    WorldOffered,
)

from .controls import feature, look

_MOST_THINGS = 10
_MOVES = ("powers", "aim")
"""The pages on which it matters who is here, and how the character stands."""
_MARKS = {"fighting": "⚔️", "hostile": "👹", "wary": "😠", "": "👤"}


@feature.draws
def room(card: Card, event: RoomShown) -> None:
    card.following = Following(event.me.creature.id, event.scene, event.again, event.fighting)
    card.withdraw(lambda verb: verb == read_inbox.verb)  # No GM reads this card.
    card.lines = _without_renewals(card.lines)
    if event.fighting or event.again.page in _MOVES:
        parts = [_company(event, in_full=False), _standing(event)]
    elif event.again.page:
        threats = [_npc(each, in_full=False) for each in event.npcs if each.mood == "hostile"]
        parts = [[*threats, f"{who(event.me.creature)} · {escape(state_of(event.me))}"]]
    else:
        parts = [[escape(event.description)], _company(event, in_full=True), _standing(event)]
    text = "\n\n".join(filter(None, map("\n".join, parts)))
    card.show(escape(" · ".join(filter(None, (event.name, event.region)))), text.split("\n"))


@feature.draws
def welcomed(card: Card, event: WelcomedBack) -> None:
    card.say(f"🌙 **While you were away** ({length(event.seconds)})")
    card.lines += [f"• {escape(news)}" for news in event.news]
    if event.hp != event.hp_before:
        card.say(f"• Your HP went from {event.hp_before} to {event.hp}.")


@feature.draws
def elsewhere(card: Card, event: NotInTheWorld) -> None:
    card.show("Away from the world", [f"{who(event.creature)} is not in the world just now."])
    card.offer(look.button("Explore", "", style=PRIMARY))


@feature.draws
def invitation(card: Card, _event: WorldOffered) -> None:
    card.offer_alongside(look.button("Explore", ""))


def _without_renewals(lines: list[str]) -> list[str]:
    """An aura ends and begins again with each step that its bearer takes."""
    ends = {line: f"▫️ {line.removeprefix('🔸 ')} ends." for line in lines if line.startswith("🔸")}
    renewed = {each for pair in ends.items() if pair[1] in lines for each in pair}
    return [line for line in lines if line not in renewed]


def _company(event: RoomShown, *, in_full: bool) -> list[str]:
    lines = []
    described = {each.description: each for each in event.npcs}  # Once will do for a whole pack.
    for each in event.npcs:
        lines.append(_npc(each, in_full=in_full))
        if in_full and each.description and described[each.description] is each:
            lines.append(f"*{escape(_short(each.description))}*")
    if event.others:
        lines.append(f"🧭 Also here: {_some(map(_other, event.others), event.unnamed)}")
    if in_full and (ground := event.ground.lines):
        things = (escape(counted_name(line.name, line.count)) for line in ground[:_MOST_THINGS])
        lines.append(f"📦 On the ground: {_some(things, len(ground[_MOST_THINGS:]))}")
    return lines


def _standing(event: RoomShown) -> list[str]:
    rank = f" · {escape(event.guild.name)} {event.guild.level}" if event.guild else ""
    lines = [who(event.me.creature) + rank, bar(event.me.health) + escape(state_of(event.me))]
    gauges = " · ".join(f"{escape(each.name)} {each.left}/{each.max}" for each in event.gauges)
    return [*lines, gauges] if gauges else lines


def _npc(npc: Sighting, *, in_full: bool) -> str:
    glance = npc.glance
    plain = glance.health.word == "healthy" and not glance.effects and npc.mood != "fighting"
    notes = [
        npc.kind if in_full else "",
        "" if npc.mood == "fighting" else npc.mood,
        "" if plain else state_of(glance),
    ]
    return " · ".join(
        [f"{_MARKS[npc.mood]} {who(glance.creature)}", *map(escape, filter(None, notes))]
    )


def _other(other: Sighting) -> str:
    state = f" ({escape(state_of(other.glance))})" if other.mood else ""
    return who(other.glance.creature) + state


def _short(text: str) -> str:
    return clip(" ".join(text.split()), 120)


def _some(names: Iterable[str], more: int) -> str:
    return ", ".join(names) + (f" and {more} more" if more else "")
