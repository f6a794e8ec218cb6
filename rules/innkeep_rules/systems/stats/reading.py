"""Asking about a creature: its numbers, and whether a condition holds."""

from innkeep_rules.kernel import Turn
from innkeep_rules.rulesets.d20 import ABILITIES
from innkeep_rules.systems import creatures
from innkeep_rules.vocabulary import Modifier, Scope, clauses, expression, names_in
from innkeep_rules.vocabulary.conditions import Atom

from .assembling import profile
from .breakdown import Breakdown
from .context import Context, Origin
from .profile import Reading
from .state import MEASURES, QUESTIONS, VALUES

_SCORES = frozenset(ABILITIES.values())
_NOTHING_AFOOT = Context()


def read(
    turn: Turn,
    creature: str,
    stats: tuple[str, ...],
    context: Context = _NOTHING_AFOOT,
    base: int | None = None,
) -> Breakdown:
    """The first of `stats`, with the modifiers of all of them that apply in this context."""
    known = profile(turn, creature)
    if base is None and stats in known.constants:
        return known.constants[stats]
    reading = known.readings.get(stats) or _prepare(turn, creature, stats)
    applies: tuple[bool, ...] = ()
    for modifier, origin in reading.open:
        applies += (holds(turn, modifier.when, creature, context, origin),)
    if base is not None:
        return known.fold(stats[0], _active(reading, applies), base)
    if applies not in reading.results:
        reading.results[applies] = known.fold(stats[0], _active(reading, applies))
    if not applies:
        known.constants[stats] = reading.results[applies]
    return reading.results[applies]


def _active(reading: Reading, applies: tuple[bool, ...]) -> list[tuple[Modifier, Origin]]:
    unmet = {id(entry) for entry, met in zip(reading.open, applies, strict=True) if not met}
    return [entry for entry in reading.modifiers if id(entry) not in unmet]


def _prepare(turn: Turn, creature: str, stats: tuple[str, ...]) -> Reading:
    known, reading = profile(turn, creature), Reading([], [], set(), {})
    for entry in known.affecting(stats):
        when = entry[0].when
        reading.words.update(atom.text for atom in _atoms(when))
        verdict = settled(turn, when, creature, entry[1])
        if verdict is None:
            reading.open.append(entry)
        elif not verdict:
            continue
        reading.modifiers.append(entry)
    known.readings[stats] = reading
    return reading


def settled(turn: Turn, condition: str | None, creature: str, origin: Origin) -> bool | None:
    """Whether a condition holds, if only a new profile could change that, as for `self.armored`."""
    if all(_is_settled(turn, about, word) for _, about, word in _atoms(condition)):
        return holds(turn, condition, creature, _NOTHING_AFOOT, origin)
    return None


def _atoms(condition: str | None) -> list[Atom]:
    return [atom for clause in clauses(condition) for atom in clause] if condition else []


def _is_settled(turn: Turn, about: str, word: str) -> bool:
    if about == "comparison":
        plain = all(_is_lasting(name) for name in names_in(word))
        return plain and expression(word, lambda _: 1).constant is not None
    # Copies share a profile, so it cannot settle which of them caused an effect.
    return about == "self" and word not in turn.registry[QUESTIONS] and not word.startswith("my-")


def _is_lasting(name: str) -> bool:
    own_level = name.endswith("level") and not name.startswith(("target_", "spell_"))
    return own_level or name in _SCORES or name == "stacks"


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
        if measure := turn.registry[MEASURES].get(name.removeprefix("source_")):
            source = (origin or context.origin).source
            other = source if name.startswith("source_") else context.other_than(creature)
            return measure(turn, creature, other or creature, context)
        if name.startswith("target_"):
            other = context.other_than(creature) or creature
            return scope(turn, other, _NOTHING_AFOOT)(name.removeprefix("target_"))
        if name in ("speed", "max_hp"):
            return max(0, read(turn, creature, (name,)).value)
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
            return _about_origin(turn, word, me, other, context, origin)
        subject = other
    else:
        subject = me if about == "self" else other if about == "target" else origin.source
        if subject and word in profile(turn, subject).tags:
            return True
    if question := turn.registry[QUESTIONS].get(word):
        return bool(subject) and question(turn, subject, me, context)
    if word.startswith("chose-"):
        return word.removeprefix("chose-") == (origin.choice or context.choice)
    return word.startswith("my-") and bool(subject) and _has_from(turn, subject, word[3:], me)


def _has_from(turn: Turn, bearer: str, word: str, source: str) -> bool:
    return any(
        trait.origin.source == source and (word == trait.key or word in trait.effect.counts_as)
        for trait in profile(turn, bearer).traits
    )


_ABOUT_ORIGIN = frozenset({"source", "source_ally", "this", "chosen", "held", "magical"})


def _about_origin(
    turn: Turn, word: str, me: str, other: str, context: Context, origin: Origin
) -> bool:
    if word == "source":
        return bool(other) and other == origin.source
    if word == "source_ally":
        both = other and origin.source and other != origin.source
        return bool(both) and creatures.same_side(turn, other, origin.source)
    if word == "this":
        return bool(origin.item) and origin.item == context.item
    if word == "magical":
        return origin.magical
    if word == "held":
        return f"held {origin.item}" in profile(turn, me).tags
    return origin.choice in context.tags
