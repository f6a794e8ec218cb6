"""Reading and writing a creature's list of effects."""

from collections.abc import Iterable, Iterator

from innkeep_rules.kernel import Turn, steady
from innkeep_rules.systems.turns import Timeline, story_time, world_time

from .state import Effects, Instance, Ties


def instances_of(turn: Turn, bearer: str) -> tuple[Instance, ...]:
    return turn.get(Effects, bearer).instances


def find(turn: Turn, bearer: str, instance: str) -> Instance | None:
    for each in instances_of(turn, bearer):
        if each.origin.instance == instance:
            return each
    return None


def now(turn: Turn, bearer: str, instance: Instance) -> int:
    """The time on the clock that this effect runs by."""
    return world_time(turn, bearer) if instance.real else story_time(turn, bearer)


def keep(turn: Turn, bearer: str, instances: Iterable[Instance]) -> None:
    turn.put(bearer, _timed(turn, bearer, tuple(instances)))


def replace(turn: Turn, bearer: str, changed: Instance) -> None:
    key = changed.id
    keep(turn, bearer, [changed if i.id == key else i for i in instances_of(turn, bearer)])


def put_off_tick(turn: Turn, bearer: str, ticking: Instance, until: int) -> None:
    """It changes nothing about its bearer, whose profile therefore stands."""
    instances = [i.but(tick=until) if i is ticking else i for i in instances_of(turn, bearer)]
    turn.put_steadily(bearer, _timed(turn, bearer, tuple(instances)))


def _timed(turn: Turn, bearer: str, instances: tuple[Instance, ...]) -> Effects:
    """The list along with the game time of its next tick or expiry."""
    line = turn.get(Timeline, bearer)
    times = [time for i in instances if i.real for time in (i.ends, i.tick) if time is not None]
    wakes = min(times) + line.lag if times and not line.frozen else None
    return Effects(instances=instances, wakes=wakes)


def tie(turn: Turn, creature: str, bearer: str) -> None:
    if creature and creature != bearer and bearer not in (ties := turn.get(Ties, creature).bearers):
        turn.put(creature, Ties(bearers=(*ties, bearer)))


def within_reach_of(turn: Turn, creature: str) -> Iterator[tuple[str, Instance]]:
    """Every effect, with its bearer, that could hang on a creature. Its own come first."""
    for bearer in (creature, *turn.get(Ties, creature).bearers):
        for instance in instances_of(turn, bearer):
            yield bearer, instance


def anchored_to(turn: Turn, creature: str) -> list[tuple[str, Instance]]:
    """The effects, with their bearers, that end on a creature's turn."""
    found = []
    for bearer in (creature, *turn.get(Ties, creature).bearers):
        if creature in _anchors(turn, bearer):
            found += [(bearer, i) for i in instances_of(turn, bearer) if i.anchor == creature]
    return found


def may_need(turn: Turn, creature: str) -> bool:
    """Whether any effect within its reach lasts only while something holds."""
    return any(_has_needs(turn, each) for each in (creature, *turn.get(Ties, creature).bearers))


@steady
def _has_needs(turn: Turn, bearer: str) -> bool:
    return any(each.effect(turn.catalogue).needs for each in instances_of(turn, bearer))


@steady
def _anchors(turn: Turn, bearer: str) -> set[str]:
    return {instance.anchor for instance in instances_of(turn, bearer)}


@steady
def has_timed(turn: Turn, bearer: str) -> bool:
    """Whether any of its effects ticks, or ends at a time."""
    return any(i.ends is not None or i.tick is not None for i in instances_of(turn, bearer))


@steady
def names(turn: Turn, bearer: str) -> tuple[str, ...]:
    """What a card lists for a creature."""
    shown = (i for i in instances_of(turn, bearer) if not i.effect(turn.catalogue).quiet)
    return tuple(dict.fromkeys(instance.origin.name for instance in shown))
