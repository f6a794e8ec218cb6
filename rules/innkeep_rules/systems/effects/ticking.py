"""An effect's ticks, dealt as one wherever that gives the same result."""

from innkeep_rules.kernel import Turn
from innkeep_rules.systems import stats, turns
from innkeep_rules.systems.stats import Context
from innkeep_rules.vocabulary import read_span

from . import keeping
from .applying import fire_own
from .lasting import fixed_tick
from .mercy import is_spared
from .state import Instance

_A_TICK = Context(tags=frozenset({"tick"}))


def deal_ticks(turn: Turn, bearer: str, instance: Instance) -> None:
    assert instance.tick is not None
    period = read_span(instance.effect(turn.catalogue).every).seconds or 1
    times = 1
    if turn.horizon - turn.now >= period:
        times += max(0, _plain_until(turn, bearer, instance) - instance.tick) // period
    keeping.put_off_tick(turn, bearer, instance, instance.tick + times * period)
    fire_own(turn, "tick", bearer, instance, _A_TICK.but(actor=bearer, times=times))


def _plain_until(turn: Turn, bearer: str, ticking: Instance) -> int:
    """The world time up to which this effect's ticks can be dealt as one, with the same result.

    That holds for fixed damage while nothing else about it or its scene changes or responds.
    """
    if turn.attended or ticking.origin.parent or not fixed_tick(ticking.effect(turn.catalogue)):
        return 0
    if not is_spared(turn, bearer):  # Any one tick may be the one that fells it.
        return 0
    value = stats.scope(turn, bearer, Context())
    responsive = stats.profile(turn, bearer).triggers.keys() & {"damaged", "dealt"}
    if value("temp_hp") or (responsive and value("hp") > 1):
        return 0
    nearby = (record.due() for record in turn.slices(turn.scene).records.values())
    undisturbed = min([turn.horizon, *(due - 1 for due in nearby if due is not None)])
    limits = [undisturbed - turn.get(turns.Timeline, bearer).lag]
    for other in keeping.instances_of(turn, bearer):
        if other.real and other.ends is not None:
            limits.append(other.ends)
        if other.tick is not None and not fixed_tick(other.effect(turn.catalogue)):
            limits.append(other.tick - 1)
    return min(limits)
