"""A power as its user's traits change its range, targets and duration, as Metamagic does."""

from innkeep_rules.kernel import Turn
from innkeep_rules.systems import stats
from innkeep_rules.systems.stats import Context
from innkeep_rules.vocabulary import Power, fill_braces, names_in, read_span

STRETCHING = frozenset({"range", "targets", "duration"})


def stretched(turn: Turn, power: Power, context: Context) -> tuple[Power, Context]:
    me = context.actor
    span = read_span(fill_braces(power.duration or "", stats.scope(turn, me, context)))
    facts = {"feet": power.range, "seconds": span.seconds or 0}
    more = ["more-targets"] * ("slot" in names_in(power.count))
    about = context.but(values=context.values | facts, tags=context.tags.union(more))

    def read(stat: str, base: int) -> int:
        return stats.read(turn, me, (stat,), about, base).value

    if span.seconds and (seconds := read("duration", span.seconds)) != span.seconds:
        context = context.but(duration=f"{max(1, seconds)}{'s' if span.real else ' seconds'}")
    if targets := read("targets", 0):
        power = power.but(count=f"{power.count} + {targets}")
    return power.but(range=read("range", power.range)), context
