"""Asking about a creature: its profile, its numbers, and whether a condition holds."""

from dataclasses import dataclass
from operator import is_

from innkeep_rules.kernel import Record, Turn
from innkeep_rules.systems import creatures
from innkeep_rules.systems.creatures import Build
from innkeep_rules.vocabulary import Scope, StatBlock, clauses, expression

from .breakdown import Breakdown
from .context import Context, Origin
from .profile import Profile, Rank, Trait
from .shapes import reshaped
from .state import ACQUIRED, INNATE, QUESTIONS, VALUES

_NOTHING_AFOOT = Context()


@dataclass(slots=True)
class _Cached:
    slices: list[Record]
    """What the profile was made from. Records are immutable, so identity tells if it is stale."""
    innate: list[Trait]
    profile: Profile


def profile(turn: Turn, creature: str) -> Profile:
    sources = turn.registry[ACQUIRED]
    build = turn.get(Build, creature)
    slices = [build, *[turn.get(kind, creature) for kind in sources]]
    cached: _Cached | None = turn.state.derived.get(creature)
    if cached and all(map(is_, slices, cached.slices)):
        return cached.profile

    block = build.block
    innate = own = cached.innate if cached and cached.slices[0] is build else _innate(turn, block)
    acquired = [trait for source in sources.values() for trait in source(turn, creature, block)]
    shape = next((trait for trait in reversed(acquired) if trait.form), None)
    if shape and shape.form:
        block = reshaped(block, shape.form, keeps_mind=shape.effect.shape == "body")
        innate = _innate(turn, block)
        acquired = [trait for trait in acquired if trait.rank != Rank.EQUIPMENT]
    fresh = Profile(block, turn.catalogue.ruleset.derive(block), innate + acquired)
    turn.state.derived[creature] = _Cached(slices, own, fresh)
    return fresh


def read(
    turn: Turn,
    creature: str,
    stats: tuple[str, ...],
    context: Context = _NOTHING_AFOOT,
    base: int | None = None,
) -> Breakdown:
    """The first of `stats`, with the modifiers of all of them that apply in this context."""
    known = profile(turn, creature)
    if (modifiers := known.memo.get(stats)) is None:
        modifiers = known.memo[stats] = known.affecting(stats)
    applies = tuple([holds(turn, m.when, creature, context, origin) for m, origin in modifiers])
    breakdown: Breakdown | None = known.memo.get((stats, applies)) if base is None else None
    if breakdown is None:
        active = [modifier for modifier, used in zip(modifiers, applies, strict=True) if used]
        breakdown = known.fold(stats[0], active, base)
        if base is None:
            known.memo[stats, applies] = breakdown
    return breakdown


def is_blocked(
    turn: Turn, creature: str, stat: str, context: Context = _NOTHING_AFOOT
) -> str | None:
    """The name of what keeps a creature from something, such as `actions` or `spells`."""
    for _, modifier, origin in profile(turn, creature).modifiers.get(stat, ()):
        if modifier.grant == "blocked" and holds(turn, modifier.when, creature, context, origin):
            return origin.name
    return None


def is_able(turn: Turn, creature: str) -> bool:
    return "incapacitated" not in profile(turn, creature).tags


def scope(turn: Turn, creature: str, context: Context, origin: Origin | None = None) -> Scope:
    """What the names in a formula mean to a creature here."""

    def value(name: str) -> int:
        if origin and name in origin.values:
            return origin.values[name]
        if name in context.values:
            return context.values[name]
        if supplied := turn.registry[VALUES].get(name):
            return supplied(turn, creature)
        if name == "target_size":
            return profile(turn, context.other_than(creature) or creature).value("size")
        if name == "speed":
            return max(0, read(turn, creature, ("speed",)).value)
        return profile(turn, creature).value(name)

    return value


def holds(
    turn: Turn, condition: str | None, me: str, context: Context, origin: Origin | None = None
) -> bool:
    """Whether a `when` is true for `me`. `origin` is of the trait that it is written on."""
    if condition is None:
        return True
    for clause in clauses(condition):
        for wanted, about, word in clause:
            if _is_true(turn, about, word, me, context, origin or context.origin) != wanted:
                break
        else:
            return True
    return False


def _is_true(turn: Turn, about: str, word: str, me: str, context: Context, origin: Origin) -> bool:
    if about == "comparison":
        return bool(expression(word, scope(turn, me, context, origin)).roll(turn.dice).total)
    other = context.other_than(me)
    if about == "situation":
        if word in context.tags:
            return True
        if word in _ABOUT_ORIGIN:
            return _about_origin(turn, word, me, context, origin)
        subject = other
    else:
        subject = me if about == "self" else other if about == "target" else origin.source
        if subject and word in profile(turn, subject).tags:
            return True
    question = turn.registry[QUESTIONS].get(word)
    return bool(subject and question and question(turn, subject, me, context))


_ABOUT_ORIGIN = frozenset({"source", "source_ally", "this", "chosen", "held"})


def _about_origin(turn: Turn, word: str, me: str, context: Context, origin: Origin) -> bool:
    other = context.other_than(me)
    if word == "source":
        return bool(other) and other == origin.source
    if word == "source_ally":
        both = other and origin.source and other != origin.source
        return bool(both) and creatures.same_side(turn, other, origin.source)
    if word == "this":
        return bool(origin.item) and origin.item == context.item
    if word == "held":
        return f"held {origin.item}" in profile(turn, me).tags
    return origin.choice in context.tags


def _innate(turn: Turn, block: StatBlock) -> list[Trait]:
    sources = turn.registry[INNATE].values()
    return [trait for source in sources for trait in source(turn.catalogue, block)]
