"""Who is at their card. By default, the world leaves everyone else alone."""

from collections.abc import Iterator

from innkeep_rules.kernel import SERVER, Record, Turn
from innkeep_rules.systems import effects, scenes, summons, turns, vitals
from innkeep_rules.systems.creatures import Creature, CreatureRemoved

from .customs import Customs
from .geography import hostile_posts_in
from .schema import system
from .state import Aside, Denizen, Explorer

WORLD = "world"
"""The key of the records that the whole world has one of."""
MOST_NEWS = 10
MOST_TICKS_ALONE = 200
"""Limit on the world: ticks for which an idle character fights on, with `spare_idle` off.

No fight goes on for ever with nobody to see it.
"""
_HOUR = 3600


class Visitors(Record):
    """Every character that has explored. Each signs in again at its first tap in an hour."""

    rewinds = False

    signed_in: dict[str, int] = {}


class Notice(Record):
    text: str = ""
    at: int = 0


class WelcomedBack(Aside):
    seconds: int
    hp_before: int
    hp: int
    news: tuple[str, ...]


def present_until(turn: Turn, character: str) -> int:
    return turn.get(Explorer, character).seen + turn.get(Customs, SERVER).idle_after


def is_present(turn: Turn, character: str) -> bool:
    return turn.now < present_until(turn, character)


def present_here(turn: Turn) -> list[Creature]:
    idle = set(_idle_here(turn))
    return [each for each in scenes.at_table(turn) if each.is_character and each.id not in idle]


def is_exposed(turn: Turn, character: str) -> bool:
    """Whether it can be attacked, and stays in a fight."""
    if is_present(turn, character):
        return True
    spared = turn.get(Customs, SERVER).spare_idle
    return not spared and turn.get(Explorer, character).ticks_alone < MOST_TICKS_ALONE


def spared_here(turn: Turn) -> set[str]:
    return {each for each in _idle_here(turn) if not is_exposed(turn, each)}


def exposed_here(turn: Turn) -> list[str]:
    spared, here = spared_here(turn), scenes.at_table(turn)
    return [each.id for each in here if each.is_character and each.id not in spared]


def _idle_here(turn: Turn) -> list[str]:
    """Each tap asks this of everyone in its room, so it reads one record of each."""
    earliest = turn.now - turn.get(Customs, SERVER).idle_after
    seated = turn.get(scenes.Scene, turn.scene).seated
    unseen = (each for each in seated if turn.get(Explorer, each).seen <= earliest)
    return [each for each in unseen if turn.get(Creature, each).is_character]


def count_a_tick(turn: Turn) -> None:
    for each in _idle_here(turn):
        if is_exposed(turn, each):
            explorer = turn.get(Explorer, each)
            turn.put(each, explorer.but(ticks_alone=explorer.ticks_alone + 1))


def visitors(turn: Turn, since: int = 0) -> Iterator[str]:
    """Those still in the world, the latest to sign in first. Each is loaded as it is reached."""
    times = turn.get(Visitors, WORLD).signed_in
    latest = sorted(times, key=times.__getitem__, reverse=True)
    return (each for each in latest if times[each] >= since and scenes.in_world(turn, each))


def present_anywhere(turn: Turn) -> list[str]:
    earliest = turn.now - turn.get(Customs, SERVER).idle_after - _HOUR
    return [each for each in visitors(turn, since=earliest) if is_present(turn, each)]


def attend(turn: Turn, me: str) -> None:
    """Note a tap and, if it is the first in a while, tell what has happened since the last."""
    vitals.settle(turn, me)
    last, hp = turn.get(Explorer, me), turn.get(vitals.Vitals, me).hp
    if last.seen and not is_present(turn, me):
        notice = turn.get(Notice, WORLD)
        missed = [f"A GM announced: {notice.text}"] if notice.at >= present_until(turn, me) else []
        if last.news or missed or hp != last.hp:
            seconds, news = turn.now - last.seen, (*last.news, *missed)
            who = turn.get(Creature, me)
            turn.emit(
                WelcomedBack(creature=who, seconds=seconds, hp_before=last.hp, hp=hp, news=news)
            )
    if last.seen // _HOUR != turn.now // _HOUR:
        sign_in(turn, me)
    turn.put(me, Explorer(seen=turn.now, hp=hp))
    set_listed(turn, me, listed=True)


def sign_in(turn: Turn, character: str) -> None:
    times = turn.get(Visitors, WORLD).signed_in
    turn.put(WORLD, Visitors(signed_in=times | {character: turn.now}))


@system.hears
def sign_out(turn: Turn, event: CreatureRemoved) -> None:
    if turn.get(Creature, event.creature).is_character:
        times = turn.get(Visitors, WORLD).signed_in
        others = {each: at for each, at in times.items() if each != event.creature}
        turn.put(WORLD, Visitors(signed_in=others))


def tell_later(turn: Turn, character: str, news: str) -> None:
    explorer = turn.get(Explorer, character)
    earlier = [each for each in explorer.news if each != news]
    turn.put(character, explorer.but(news=(*earlier, news)[-MOST_NEWS:]))


def pass_over_the_idle(turn: Turn) -> None:
    """However many have stopped in a room, it costs only those to whom something can happen."""
    for each in _idle_here(turn):
        busy = turns.in_fight(turn, each) or vitals.is_out(turn, each)
        if not (busy or (is_exposed(turn, each) and _is_perilous(turn))):
            set_listed(turn, each, listed=False)


def _is_perilous(turn: Turn) -> bool:
    lair = hostile_posts_in(turn.catalogue, scenes.room_of(turn.scene))
    return bool(lair) or any(turn.get(Denizen, each.id).hostile for each in scenes.at_table(turn))


def set_listed(turn: Turn, character: str, *, listed: bool) -> None:
    for each in (character, *turn.get(summons.Retinue, character).members):
        if scenes.in_world(turn, each) and not turns.in_fight(turn, each):
            scenes.set_listed(turn, each, listed=listed)


@system.hears
def note_an_ending(turn: Turn, event: effects.EffectEnded) -> None:
    creature = event.creature
    if event.why == "expired" and creature.is_character and scenes.in_world(turn, creature.id):
        tell_later(turn, creature.id, f"{event.name} wore off.")
