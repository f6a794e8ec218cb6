"""Who perceives whom (SRD p177, p184, p190)."""

from collections.abc import Callable

from innkeep_rules.kernel import Socket, System, Turn
from innkeep_rules.rulesets import is_dnd
from innkeep_rules.systems import positions, stats
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.systems.powers import OBJECTIONS
from innkeep_rules.systems.stats import MEASURES, QUESTIONS, Context
from innkeep_rules.vocabulary import Power

system = System(__package__, serves=is_dnd)

SHROUDS = Socket[str, Callable[[Turn, str, str, Context], bool]]()
"""Whether something keeps the first creature's eyes from the second."""


def sees(turn: Turn, viewer: str, other: str, context: Context) -> bool:
    if viewer == other or _reaches(turn, viewer, "blindsight", other, context):
        return True
    if "blinded" in stats.profile(turn, viewer).tags:
        return False
    if _is_murky(turn, viewer, other, "heavily-obscured", "sight"):
        return False
    if _is_murky(turn, viewer, other, "in-darkness", "light") and not any(
        _reaches(turn, viewer, sense, other, context) for sense in ("truesight", "see_in_darkness")
    ):
        return False
    if any(hides(turn, viewer, other, context) for hides in turn.registry[SHROUDS].values()):
        return False
    return (
        "invisible" not in stats.profile(turn, other).tags
        or bool(stats.is_blocked(turn, other, "invisible", context))
        or _reaches(turn, viewer, "truesight", other, context)
        or _reaches(turn, viewer, "see_invisible", other, context)
    )


@system.plugs(OBJECTIONS, lambda power: "sight" in power.tags)
def cannot_see(turn: Turn, power: Power, context: Context) -> str | None:
    me, target = context.actor, context.target
    if sees(turn, me, target, context):
        return None
    return (
        f"{power.name} needs a target that {turn.get(Creature, me).name} can see. Choose another."
    )


@system.plugs(QUESTIONS, "unseen")
def is_unseen(turn: Turn, subject: str, me: str, context: Context) -> bool:
    """Whether the other party fails to see it. With no other party, whether most would."""
    viewer = _other_party(subject, me, context)
    if not viewer:
        return "invisible" in stats.profile(turn, subject).tags
    return not sees(turn, viewer, subject, context)


@system.plugs(QUESTIONS, "unfooled")
def is_unfooled(turn: Turn, subject: str, me: str, context: Context) -> bool:
    """Whether it perceives the other party with Blindsight or Truesight."""
    other = _other_party(subject, me, context)
    senses = ("blindsight", "truesight")
    return bool(other) and any(_reaches(turn, subject, sense, other, context) for sense in senses)


@system.plugs(MEASURES, "distance")
def feet_between(turn: Turn, me: str, other: str, context: Context) -> int:
    return positions.distance(turn, me, other, context)


def _is_murky(turn: Turn, viewer: str, other: str, inside: str, blocked: str) -> bool:
    within = any(inside in stats.profile(turn, each).tags for each in (viewer, other))
    return within or positions.is_blocked_between(turn, viewer, other, blocked)


def _other_party(subject: str, me: str, context: Context) -> str:
    return context.other_than(me) if subject == me else me


def _reaches(turn: Turn, viewer: str, sense: str, other: str, context: Context) -> bool:
    if sense not in stats.profile(turn, viewer).modifiers:
        return False
    feet = stats.read(turn, viewer, (sense,), context).value
    return feet >= positions.distance(turn, viewer, other, context)
