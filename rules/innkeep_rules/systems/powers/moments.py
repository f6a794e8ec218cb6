"""Letting creatures respond to a moment: triggers by themselves, reactions by choice."""

from collections.abc import Iterable
from typing import NamedTuple

from innkeep_rules.kernel import Turn
from innkeep_rules.systems import stats
from innkeep_rules.systems.stats import Context, Origin
from innkeep_rules.vocabulary import Moment, Trigger

from .firing import Firing
from .readiness import Mount
from .running import Contextual, Interruptible
from .state import WINDOWS

_PLAIN, _TICK, _SPELL = frozenset[str](), frozenset({"tick"}), frozenset({"spell", "magic"})


class Offer(NamedTuple):
    creature: str
    power: str


class Window(Contextual):
    """The reactions that are still open at a moment. What to do with them is a policy's job."""

    moment: Moment
    offers: list[Offer]
    opener: int

    def start(self, turn: Turn) -> str | None:
        return "start" if turn.registry[WINDOWS]["orders"](turn, self) else None


def announce(turn: Turn, moment: Moment, creature: str, context: Context) -> None:
    """Queue whatever a creature does at this moment. The running frame can be amended by it."""
    if moment in stats.profile(turn, creature).moments:
        announce_to_all(turn, moment, [creature], context)


def announce_to_all(turn: Turn, moment: Moment, creatures: Iterable[str], context: Context) -> None:
    """Their reactions share one window."""
    offers: list[Offer] = []
    for creature in creatures:
        known = stats.profile(turn, creature)
        if moment in known.moments:
            for trigger, origin in known.triggers.get(moment, ()):
                fire(turn, moment, creature, trigger, origin, context)
            offers += _offers(known, creature, moment)
    if offers:
        opener = len(turn.stack) - 1
        turn.queue(Window(context=context, moment=moment, offers=offers, opener=opener))


def _offers(known: stats.Profile, creature: str, moment: Moment) -> list[Offer]:
    return [Offer(creature, grant.id) for grant in known.reactions.get(moment, ())]


def announce_own(turn: Turn, moment: Moment, creature: str) -> None:
    """A moment that concerns one creature and nothing else."""
    if moment in stats.profile(turn, creature).moments:
        announce_to_all(turn, moment, [creature], Context(actor=creature))


def fire(
    turn: Turn, moment: Moment, creature: str, trigger: Trigger, origin: Origin, context: Context
) -> None:
    seen = as_seen_by(turn, creature, origin, moment, context, len(turn.stack) - 1)
    if seen is not None:
        # The moment's words described what set it off. Its own ops are another matter.
        tags = _TICK if moment == "tick" else _PLAIN
        Firing(
            context=seen.but(tags=tags | _SPELL if origin.spell else tags),
            trigger=trigger,
            mount=Mount(creature, origin.name),
            needs_origin=moment not in ("ended", "death"),
        ).set_off(turn, seen, moment)


def as_seen_by(
    turn: Turn, creature: str, origin: Origin, moment: Moment, context: Context, opener: int
) -> Context | None:
    """The context of a response: the responder acts, on the other party. None if it is too late."""
    frame = turn.stack[opener] if opener >= 0 else None
    facts = frame.facts(turn, moment) if isinstance(frame, Interruptible) else {}
    if facts is None:
        return None
    own = creature == context.actor
    return Context(
        actor=creature,
        target=context.other_than(creature) or creature,
        name=origin.name,
        origin=origin,
        tags=context.tags,
        values={**(context.values if own else {}), **origin.values, **facts},
        item=context.item if own else "",
        choice=origin.choice,
        distance=context.distance,
        parent=None if moment == "ended" else origin.parent,
        damage_type=context.damage_type,
        times=context.times if moment == "tick" else 1,
        answering=opener if frame else None,
        cause=context.power,
    )
