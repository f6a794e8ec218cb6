"""/gm slots."""

from collections.abc import Iterable
from typing import Self

from innkeep_rules.kernel import (
    GM_COMMAND,
    TOPICS,
    Event,
    Intent,
    Refused,
    Suggest,
    Turn,
    Value,
    Viewer,
    choose,
)
from innkeep_rules.systems import scenes
from innkeep_rules.systems.creatures import Creature

from .counting import Reading, change, readings
from .state import system

ALL_SLOTS, EVERYTHING = "All spell slots", "Everything"


class AdjustPools(Intent):
    policy = GM_COMMAND

    targets: tuple[str, ...]
    pool: str = ALL_SLOTS
    """A name, or a slot's level."""
    by: int | None = None
    """Below 0 it spends. Without a number it refills."""


class Adjustment(Value):
    name: str
    by: int
    left: int
    max: int


class PoolsAdjusted(Event):
    creature: Creature
    changes: tuple[Adjustment, ...]

    def shown_to(self, viewer: Viewer) -> Self:
        return self if self.creature.open_to(viewer) else self.but(changes=())


@system.handles
def adjust_pools(turn: Turn, intent: AdjustPools) -> None:
    """Everyone must be able to spend, but a refill passes over those who have nothing to fill."""
    targets = scenes.gm_targets(turn, intent.targets)
    known = {target: readings(turn, target.id) for target in targets}
    typed = f"Level {intent.pool} slots" if intent.pool.isdecimal() else intent.pool
    name = choose(typed, _names(known.values()), "slot or use of theirs")
    if intent.by is not None and name in (ALL_SLOTS, EVERYTHING):
        raise Refused("To change by a number, name one pool, as in pool:1 for level 1 slots.")
    changed = False
    for target, pools in known.items():
        meant = [pool for pool in pools if _is_meant(pool, name)]
        if intent.by and intent.by < 0:
            meant = [_able_to(target, meant, name, -intent.by)]
        changes = [
            Adjustment(name=pool.name, by=by, left=pool.left + by, max=pool.max)
            for pool in meant
            if (
                by := change(turn, target.id, pool.id, pool.max if intent.by is None else intent.by)
            )
        ]
        if changes:
            changed = True
            turn.emit(PoolsAdjusted(creature=target, changes=tuple(changes)))
    if not changed:
        raise Refused("That changes nothing. /sheet shows what has been spent.")


@system.plugs(TOPICS, "pool")
def _pools_here(turn: Turn, _ask: Suggest) -> Iterable[str]:
    here = scenes.at_table(turn) if turn.caller.gm else []
    return _names(readings(turn, creature.id) for creature in here)


def _names(known: Iterable[list[Reading]]) -> dict[str, str]:
    names = (ALL_SLOTS, EVERYTHING, *sorted({pool.name for pools in known for pool in pools}))
    return {name: name for name in names}


def _is_meant(pool: Reading, name: str) -> bool:
    return name in (pool.name, EVERYTHING) or (name == ALL_SLOTS and pool.slot > 0)


def _able_to(target: Creature, pools: list[Reading], name: str, amount: int) -> Reading:
    fullest = max(pools, key=lambda pool: pool.left, default=None)
    if not fullest or fullest.left < amount:
        has = f"only {fullest.left}" if fullest and fullest.left else "none"
        raise Refused(f"{target.name} has {has} of {name} left, so nobody spent any. Spend less.")
    return fullest
