"""The upper half of the card: the room, who is in it, and how the character stands."""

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

MOST_NAMED = 10

_MARKS = {"fighting": "⚔️", "hostile": "👹", "wary": "😠", "": "👤"}


@feature.draws
def room(card: Card, event: RoomShown) -> None:
    card.following = Following(event.me.creature.id, event.scene, event.again, event.fighting)
    card.withdraw(lambda verb: verb == read_inbox.verb)  # No GM reads this card.
    card.lines = _without_renewals(card.lines)
    in_full = not (event.fighting or event.again.page)
    lines = [escape(event.description), ""] if in_full and event.description else []
    described = {each.description: each for each in event.npcs}  # Once will do for a whole pack.
    for each in event.npcs:
        lines.append(_npc(each, in_full=in_full))
        if in_full and each.description and described[each.description] is each:
            lines.append(f"*{escape(_short(each.description))}*")
    if event.others:
        lines.append(f"🧭 Also here: {_some([_other(each) for each in event.others])}")
    if in_full and event.ground.lines:
        things = [escape(counted_name(line.name, line.count)) for line in event.ground.lines]
        lines.append(f"📦 On the ground: {_some(things)}")
    gauges = [f"{escape(gauge.name)} {gauge.left}/{gauge.max}" for gauge in event.gauges]
    lines += [""] * bool(lines and lines[-1])
    rank = [f"{escape(event.guild.name)} {event.guild.level}"] if event.guild else []
    lines += [" · ".join([who(event.me.creature), *rank])]
    lines += [bar(event.me.health) + escape(state_of(event.me))]
    lines += [" · ".join(gauges)] * bool(gauges)
    card.show(escape(" · ".join(filter(None, (event.name, event.region)))), lines)


@feature.draws
def welcomed(card: Card, event: WelcomedBack) -> None:
    card.say(f"🌙 **While you were away** ({length(event.seconds)})")
    card.lines += [f"- {escape(news)}" for news in event.news]
    if event.hp != event.hp_before:
        card.say(f"- Your HP went from {event.hp_before} to {event.hp}.")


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


def _npc(npc: Sighting, *, in_full: bool) -> str:
    glance = npc.glance
    plain = glance.health.word == "healthy" and not glance.effects and npc.mood != "fighting"
    notes = [
        npc.kind * in_full,
        npc.mood * (npc.mood != "fighting"),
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


def _some(names: list[str]) -> str:
    more = len(names) - MOST_NAMED
    return ", ".join(names[:MOST_NAMED]) + f" and {more} more" * (more > 0)
