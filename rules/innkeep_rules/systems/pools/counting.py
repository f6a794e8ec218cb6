"""How much of a pool is left. What comes back with time is worked out, and writes nothing."""

from innkeep_rules.kernel import Turn, Value
from innkeep_rules.systems import stats, turns
from innkeep_rules.systems.stats import QUESTIONS, Context
from innkeep_rules.vocabulary import number, read_span

from .state import Pools, system


class Reading(Value):
    id: str
    name: str
    left: int
    max: int
    slot: int = 0
    ready_in: int | None = None
    """Seconds until a cooldown gives one back."""


def left(turn: Turn, creature: str, pool: str) -> int:
    if pool not in stats.profile(turn, creature).pools:
        return 0
    return max(0, maximum(turn, creature, pool) - spent(turn, creature, pool)[0])


def maximum(turn: Turn, creature: str, pool: str) -> int:
    known = stats.profile(turn, creature)
    return number(known.pools[pool][0].max, known.value)


def spent(turn: Turn, creature: str, pool: str) -> tuple[int, int]:
    rule, origin = stats.profile(turn, creature).pools[pool]
    amount, since = turn.get(Pools, origin.item or creature).spent.get(pool, (0, 0))
    if rule.refills:
        resting = not turns.in_fight(turn, creature)
        back = _refilled(turn, creature, pool, since) if resting else 0
        return max(0, amount - back), turns.world_time(turn, creature)
    if not rule.cooldown:
        return amount, 0
    now, period = turns.world_time(turn, creature), read_span(rule.cooldown).seconds or 1
    back = max(0, now - since) // period
    return (0, now) if back >= amount else (amount - back, since + back * period)


def change(turn: Turn, creature: str, pool: str, by: int) -> int:
    """Spend (negative) or regain, as far as the pool allows. Returns what it changed by."""
    if pool not in stats.profile(turn, creature).pools:
        return 0
    holder = stats.profile(turn, creature).pools[pool][1].item or creature
    before, since = spent(turn, creature, pool)
    after = min(max(0, before - by), maximum(turn, creature, pool))
    if after != before:
        _store(turn, holder, pool, after, since)
    return before - after


def set_spent(turn: Turn, holder: str, pool: str, amount: int) -> None:
    """For a pool that no trait brings, and whose size the caller knows."""
    _store(turn, holder, pool, amount, 0)


def readings(turn: Turn, creature: str) -> list[Reading]:
    found = []
    for pool, (rule, origin) in stats.profile(turn, creature).pools.items():
        amount, since = spent(turn, creature, pool)
        period = read_span(rule.cooldown or "").seconds
        waiting = since + period - turns.world_time(turn, creature) if period and amount else None
        found.append(
            Reading(
                id=pool,
                name=rule.name or origin.name,
                left=left(turn, creature, pool),
                max=maximum(turn, creature, pool),
                slot=rule.slot,
                ready_in=waiting,
            )
        )
    return found


@system.hears
def stop_or_resume_refilling(turn: Turn, event: turns.ClockChanged) -> None:
    """What came back before a fight is stored as it begins, and none comes back for its length."""
    creature = event.creature
    for pool, (rule, origin) in stats.profile(turn, creature).pools.items():
        holder = origin.item or creature
        if rule.refills and pool in (stored := turn.get(Pools, holder).spent):
            amount, since = stored[pool]
            if turns.in_fight(turn, creature):
                amount -= _refilled(turn, creature, pool, since)
            _store(turn, holder, pool, max(0, amount), turns.world_time(turn, creature))


@system.plugs(QUESTIONS, "drained")
def has_spent_a_slot(turn: Turn, subject: str, _me: str, _context: Context) -> bool:
    rules = stats.profile(turn, subject).pools.items()
    return any(rule.slot and spent(turn, subject, pool)[0] for pool, (rule, _) in rules)


def _refilled(turn: Turn, creature: str, pool: str, since: int) -> int:
    # Counting from the start of time leaves no remainder to be lost when an interval is split.
    rule, most = stats.profile(turn, creature).pools[pool][0], maximum(turn, creature, pool)
    period = read_span(rule.refills or "").seconds or 1
    return max(0, most * turns.world_time(turn, creature) // period - most * since // period)


def _store(turn: Turn, holder: str, pool: str, amount: int, since: int) -> None:
    others = {key: value for key, value in turn.get(Pools, holder).spent.items() if key != pool}
    turn.put(holder, Pools(spent={**others, pool: (amount, since)} if amount else others))
