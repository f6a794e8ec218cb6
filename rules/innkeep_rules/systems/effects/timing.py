"""Ticks and expiries on every clock, by one path for the present and the absent."""

from operator import itemgetter
from typing import Literal

from innkeep_rules.kernel import Frame, Turn
from innkeep_rules.systems import powers, stats, turns
from innkeep_rules.systems.scenes import Seat, Seated, in_world
from innkeep_rules.systems.stats import Context
from innkeep_rules.vocabulary import ROUND

from . import keeping
from .ending import end
from .state import Effects, Instance, Ties, system
from .ticking import deal_ticks


class Elapsing(Frame):
    """Bring one creature's effects up to its clocks, an event at a time."""

    creature: str
    turn_of: str = ""

    def start(self, turn: Turn) -> str | None:
        due = []
        for instance in keeping.instances_of(turn, self.creature):
            tick, ends = instance.tick, instance.ends
            if tick is None and ends is None:
                continue
            now = keeping.now(turn, self.creature, instance)
            if tick is not None and tick <= now:
                due.append(((tick - now, False, instance.id), instance))
            if ends is not None and (ends < now or (ends == now and self._is_over(turn, instance))):
                due.append(((ends - now, True, instance.id), instance))
        if not due:
            return None
        (_, expires, _), instance = min(due, key=itemgetter(0))
        if expires:
            end(turn, self.creature, instance.id, "expired")
        else:
            deal_ticks(turn, self.creature, instance)
        return "start"

    def _is_over(self, turn: Turn, instance: Instance) -> bool:
        """A minute that began on someone's turn ends on their turn, not at the top of the round."""
        return instance.anchor in ("", self.turn_of) or not turns.in_fight(turn, self.creature)


class Outlasting(Frame):
    """Story time outside a fight stands for turns, so what would end on a turn is over."""

    creature: str

    def start(self, turn: Turn) -> None:
        for instance in keeping.instances_of(turn, self.creature):
            if instance.until in ("start", "end"):
                end(turn, self.creature, instance.id, "expired")


def seconds_left(turn: Turn, bearer: str, instance: Instance) -> int | None:
    return None if instance.ends is None else instance.ends - keeping.now(turn, bearer, instance)


def postpone(turn: Turn, bearer: str, seconds: int) -> None:
    """Give real-time effects back the time that has passed since they were stored."""

    def later(each: Instance) -> Instance:
        ends, tick = (time and time + seconds for time in (each.ends, each.tick))
        return each.but(began=each.began + seconds, ends=ends, tick=tick) if each.real else each

    keeping.keep(turn, bearer, map(later, keeping.instances_of(turn, bearer)))


def end_with_rest(turn: Turn, creature: str, rest: Literal["short", "long"]) -> None:
    for instance in keeping.instances_of(turn, creature):
        if instance.until in ("short", rest):
            end(turn, creature, instance.id, "expired")
    still_tied = dict.fromkeys(
        bearer
        for bearer, each in keeping.within_reach_of(turn, creature)
        if bearer != creature
        and creature in (each.origin.source, each.anchor, *(each.origin.parent or ()))
    )
    turn.put(creature, Ties(bearers=tuple(still_tied.keys())))


@system.when_due(Effects)
def real_time_passes(turn: Turn, creature: str) -> None:
    now = turns.world_time(turn, creature)
    ending = now in [each.ends for each in keeping.instances_of(turn, creature) if each.real]
    turn.enter(turn.get(Seat, creature).scene, progress=not ending)
    turn.queue(Elapsing(creature=creature))


@system.hears
def change_clocks(turn: Turn, event: Seated) -> None:
    """The world has no story clock, so a table's effect runs in real time for as long as there."""
    bearer = event.creature
    if not (instances := keeping.instances_of(turn, bearer)):
        return
    real = in_world(turn, bearer)
    gap = turns.world_time(turn, bearer) - turns.story_time(turn, bearer)
    by = gap if real else -gap

    def moved(each: Instance) -> Instance:
        if each.ends is None or (each.real if real else not each.visiting):
            return each
        times = {"began": each.began + by, "ends": each.ends + by}
        return each.but(**times, real=real, visiting=real, anchor="")

    if (after := tuple(map(moved, instances))) != instances:
        keeping.keep(turn, bearer, after)


@system.hears
def story_time_passes(turn: Turn, event: turns.TimePassed) -> None:
    creature = event.creature
    at_leisure = not turns.in_fight(turn, creature)
    if at_leisure:
        _spend_time(turn, creature, event.seconds)
    if keeping.instances_of(turn, creature):
        turn.queue(Elapsing(creature=creature))
    if at_leisure and event.seconds >= ROUND and keeping.instances_of(turn, creature):
        turn.queue(Outlasting(creature=creature))


def count_a_round(turn: Turn, creature: str) -> None:
    if keeping.has_timed(turn, creature):
        turn.queue(Elapsing(creature=creature))


@system.hears
def turn_starts(turn: Turn, event: turns.TurnStarted) -> None:
    for bearer, instance in keeping.anchored_to(turn, event.creature):
        if instance.until == "start":
            end(turn, bearer, instance.id, "expired")
        elif instance.ends is not None and instance.ends <= keeping.now(turn, bearer, instance):
            turn.queue(Elapsing(creature=bearer, turn_of=event.creature))


@system.hears
def turn_ends(turn: Turn, event: turns.TurnEnded) -> None:
    for bearer, instance in keeping.anchored_to(turn, event.creature):
        if instance.until != "end":
            continue
        if instance.skips_a_turn:
            keeping.replace(turn, bearer, instance.but(skips_a_turn=False))
        else:
            end(turn, bearer, instance.id, "expired")


@system.hears
def change_pace(turn: Turn, event: turns.ClockChanged) -> None:
    creature = event.creature
    if not turns.in_fight(turn, creature):
        own = [(creature, instance) for instance in keeping.instances_of(turn, creature)]
        for bearer, instance in own + keeping.anchored_to(turn, creature):
            if instance.until in ("start", "end"):
                end(turn, bearer, instance.id, "expired", silently=True)
    if instances := keeping.instances_of(turn, creature):
        keeping.keep(turn, creature, instances)


def _spend_time(turn: Turn, bearer: str, seconds: int) -> None:
    """There are no turns to count, so each effect is told how much of the time it lasted for."""
    for trigger, origin in stats.profile(turn, bearer).triggers.get("time_passing", ()):
        instance = keeping.find(turn, bearer, origin.instance)
        left = seconds_left(turn, bearer, instance) if instance and not instance.real else None
        about = Context(actor=bearer, values={"elapsed": max(0, seconds + min(0, left or 0))})
        powers.fire(turn, "time_passing", bearer, trigger, origin, about)
