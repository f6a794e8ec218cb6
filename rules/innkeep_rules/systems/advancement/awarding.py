"""Handing out XP, coin and leave to level up."""

from collections.abc import Sequence

from pydantic import Field

from innkeep_rules.kernel import GM_COMMAND, Event, Intent, Refused, Turn, Value
from innkeep_rules.systems import fights, inventory, scenes, vitals
from innkeep_rules.systems.creatures import Build, Creature

from .experience import (
    XP_FOR_LEVEL,
    Experience,
    Standing,
    can_advance,
    counts_xp,
    earned_level,
    level_of,
    standing_of,
    xp_of,
)
from .options import system
from .state import TOP_LEVEL

VICTORY = "Won a fight"


class Award(Intent):
    policy = GM_COMMAND

    targets: tuple[str, ...]
    xp: int = 0
    """Below 0 it takes XP back."""
    coin: str = ""
    each: bool = False
    levels: int = Field(default=0, ge=0)
    reason: str = ""


class Share(Value):
    standing: Standing
    xp: int
    copper: int


class Awarded(Event):
    shares: tuple[Share, ...]
    reason: str


@system.handles
def award(turn: Turn, intent: Award) -> None:
    party = scenes.gm_targets(turn, intent.targets)
    copper = inventory.sum_of_money(intent.coin)
    if not (party and (intent.xp or copper or intent.levels)):
        raise Refused("Name the characters, and give xp, coin or levels.")
    for creature in party:
        if not can_advance(turn, creature):
            raise Refused(
                f"{creature.name} is not a character with levels to gain. Leave them out."
            )
        if intent.levels:
            start = max(level_of(turn, creature.id), earned_level(turn, creature.id))
            leave = min(TOP_LEVEL, start + intent.levels)
            turn.put(creature.id, turn.get(Experience, creature.id).but(leave=leave))
    times = len(party) if intent.each else 1
    reward(turn, party, intent.xp * times, copper * times, intent.reason)


def reward(
    turn: Turn, party: Sequence[Creature], xp: int = 0, copper: int = 0, reason: str = ""
) -> None:
    """Split XP and coin exactly. What does not divide goes to the first, one each."""
    shares, parts = [], (inventory.shares(total, len(party)) for total in (xp, copper))
    for creature, points, coins in zip(party, *parts, strict=True):
        if points:
            _add_xp(turn, creature, points)
        if coins:
            inventory.grant(turn, creature.id, inventory.Goods(copper=coins))
        shares.append(Share(standing=standing_of(turn, creature), xp=points, copper=coins))
    turn.emit(Awarded(shares=tuple(shares), reason=reason))


def spoils_of(turn: Turn) -> tuple[int, list[Creature]]:
    """What this scene's fight is worth in XP, and the living characters who fought it."""
    order = turn.get(fights.Fight, turn.scene).order
    xp = sum(turn.get(Build, f.id).block.xp for f in order if f.monster and not f.summoned)
    living = (turn.get(Creature, f.id) for f in order if not vitals.is_dead(turn, f.id))
    return xp, [each for each in living if can_advance(turn, each)]


@system.hears
def reward_victory(turn: Turn, event: fights.FightEnded) -> None:
    run_by = turn.get(fights.Fight, turn.scene).run_by
    if (event.result, run_by) == ("victory", "bot") and counts_xp(turn):
        xp, party = spoils_of(turn)
        if xp and party:
            reward(turn, party, xp, reason=VICTORY)


def _add_xp(turn: Turn, creature: Creature, points: int) -> None:
    level, has = level_of(turn, creature.id), xp_of(turn, creature.id)
    if has + points < (least := XP_FOR_LEVEL[level - 1]):
        raise Refused(
            f"{creature.name} has {has:,} XP, and level {level} keeps {least:,} of it."
            " Take back less."
        )
    turn.put(creature.id, turn.get(Experience, creature.id).but(xp=has + points))
