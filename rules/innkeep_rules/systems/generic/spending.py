"""Spending and restoring pools: /use, and a GM's damage, heal and rest."""

import re
from collections.abc import Iterable
from typing import Self

from innkeep_rules.dice import Roll, read
from innkeep_rules.kernel import TOPICS, Event, Refused, Suggest, Turn, Viewer, choose, no_part_of
from innkeep_rules.rulesets.generic import key_of
from innkeep_rules.systems import pools, powers, rests, scenes, vitals
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.systems.undo.undoing import DEEDS

from .state import Gauge, gauges, rules_of, system

system.borrows(rests.PassTime)

_CHANGE = re.compile(r"(?:(restore|regain|clear)|spend|mark)? ?(all|[1-9]\d{0,3})?")
_CHANGES = ("spend 1", "spend 2", "spend 3", "restore 1", "restore 2", "restore 3", "restore all")


class PoolMoved(Event):
    creature: Creature
    pool: str
    counts_up: bool
    amount: int
    restored: bool
    dealt: bool = False
    """Whether it is a GM's doing."""
    roll: Roll | None = None
    gauge: Gauge | None

    def shown_to(self, viewer: Viewer) -> Self:
        return self if self.creature.open_to(viewer) else self.but(gauge=None)


class Refreshed(Event):
    creature: Creature


@system.handles
def use(turn: Turn, intent: powers.Act) -> None:
    if intent.kind != "power":
        raise no_part_of(turn.catalogue.ruleset)
    if intent.targets or intent.level or intent.tags or intent.end_turn:
        raise Refused("In this game /use takes a pool as its power, and how much as its choice.")
    me = scenes.own_character(turn, intent.actor, borrowed=True)
    gauge = gauges(turn, me.id)[_pool(turn, intent.power)]
    if not (change := _CHANGE.fullmatch(" ".join(intent.choice.casefold().split()))):
        raise Refused("Give the choice as a number to spend, or as restore 2 or restore all.")
    room = gauge.used if change[1] else gauge.most - gauge.used
    amount = room if change[2] == "all" else int(change[2] or 1)
    if change[1] and not room:
        raise Refused(f"{me.name}'s {gauge.name} has nothing to restore. Spend some first.")
    if not change[1] and not 0 < amount <= room:
        has = "room for" if gauge.counts_up else "only"
        raise Refused(f"{me.name} has {has} {room} {gauge.name}. Give a smaller number.")
    scenes.seat(turn, me.id)
    turn.emit(_move(turn, me, gauge.name, min(amount, room), restored=bool(change[1])))


@system.handles
def damage(turn: Turn, intent: vitals.GiveDamage) -> None:
    if intent.critical:
        raise Refused("This game doubles nothing by itself. Give the whole amount.")
    _roll_for(turn, intent.targets, intent.amount, intent.type, restored=False)


@system.handles
def heal(turn: Turn, intent: vitals.GiveHealing) -> None:
    if intent.temporary or intent.revive:
        raise Refused("In this game /gm heal restores a pool. Give only targets and an amount.")
    _roll_for(turn, intent.targets, intent.amount, "", restored=True)


@system.handles
def rest(turn: Turn, intent: rests.GrantRest) -> None:
    if intent.ends or intent.interrupted_after:
        raise Refused("In this game a rest restores every pool, and does nothing else.")
    for creature in scenes.gm_targets(turn, intent.targets):
        for pool in turn.get(pools.Pools, creature.id).spent:
            pools.set_spent(turn, creature.id, pool, 0)
        turn.emit(Refreshed(creature=creature))


@system.plugs(TOPICS, "power")
@system.plugs(TOPICS, "damage")
def _pools(turn: Turn, _ask: Suggest) -> Iterable[str]:
    return rules_of(turn.catalogue).game.pools


system.plugs(DEEDS, PoolMoved)(lambda moved: f"a change to {moved.creature.name}'s {moved.pool}")
system.plugs(TOPICS, "choice")(lambda _turn, _ask: _CHANGES)


def _pool(turn: Turn, typed: str) -> str:
    """The game's first, if none is named."""
    if not (names := {name: name for name in rules_of(turn.catalogue).game.pools}):
        raise Refused("This game has no pools. A GM adds them from /play.")
    return choose(typed, names, "pool") if typed else next(iter(names))


def _roll_for(
    turn: Turn, targets: Iterable[str], amount: str, pool: str, *, restored: bool
) -> None:
    """One roll for them all. Its label can name the pool, as in `1d6 Stress`."""
    request = read(amount)
    name, roll = _pool(turn, pool or request.label), request.expression.roll(turn.dice)
    if request.repeats > 1 or (roll.total < 0 and not roll.throws):
        raise Refused("Give one amount that is not below 0, such as 3 or 1d6.")
    for creature in scenes.gm_targets(turn, targets):
        moved = _move(turn, creature, name, max(0, roll.total), restored=restored)
        turn.emit(moved.but(dealt=True, roll=roll if roll.throws else None))


def _move(turn: Turn, creature: Creature, pool: str, amount: int, *, restored: bool) -> PoolMoved:
    gauge, by = gauges(turn, creature.id)[pool], -amount if restored else amount
    after = gauge.but(used=max(0, min(gauge.most, gauge.used + by)))
    if after != gauge:
        pools.set_spent(turn, creature.id, key_of(pool), after.used)
    return PoolMoved(
        creature=creature,
        pool=pool,
        counts_up=gauge.counts_up,
        amount=amount,
        restored=restored,
        gauge=after,
    )
