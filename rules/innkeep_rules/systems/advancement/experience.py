"""XP and a GM's leave, and how far they let a character rise (SRD p23)."""

from bisect import bisect_right
from collections.abc import Sequence

from pydantic import Field

from innkeep_rules.kernel import GM_COMMAND, SERVER, Event, Intent, Model, Record, Refused, Turn
from innkeep_rules.systems import characters, fights, inventory, scenes, vitals
from innkeep_rules.systems.creatures import Build, Creature

from .options import system
from .pace import Pace
from .state import TOP_LEVEL

XP_FOR_LEVEL = (
    0, 300, 900, 2700, 6500, 14_000, 23_000, 34_000, 48_000, 64_000, 85_000, 100_000, 120_000,
    140_000, 165_000, 195_000, 225_000, 265_000, 305_000, 355_000,
)  # fmt: skip
VICTORY = "Won a fight"


class Experience(Record):
    noun = "XP"

    xp: int = 0
    leave: int = 0
    """The level that a GM has allowed."""

    def at(self, level: int) -> int:
        """However a character came by its level, it has at least that level's XP."""
        return max(self.xp, XP_FOR_LEVEL[max(level, 1) - 1])


class Award(Intent):
    policy = GM_COMMAND

    targets: tuple[str, ...]
    xp: int = 0
    """Below 0 it takes XP back."""
    coin: str = ""
    each: bool = False
    levels: int = Field(default=0, ge=0)
    reason: str = ""


class Standing(Model):
    creature: Creature
    xp: int
    next_at: int | None
    """The XP for the next level, if there is one."""
    may_reach: int | None
    """A level that is earned and not yet taken."""


class Share(Model):
    standing: Standing
    xp: int
    copper: int


class Awarded(Event):
    shares: tuple[Share, ...]
    reason: str


class StandingShown(Event):
    journalled = False

    standing: Standing


def xp_of(turn: Turn, creature: str) -> int:
    return turn.get(Experience, creature).at(_level(turn, creature))


def check_earned(turn: Turn, creature: Creature, goal: int) -> None:
    levels_by = turn.get(Pace, SERVER).levels_by
    if levels_by == "milestone" or goal <= _earned(turn, creature.id):
        return
    if levels_by == "leave":
        raise Refused(f"{creature.name} needs a GM's leave for level {goal}, from /gm award.")
    has, needs = xp_of(turn, creature.id), XP_FOR_LEVEL[goal - 1]
    raise Refused(f"Level {goal} takes {needs:,} XP, and {creature.name} has {has:,}.")


@system.handles
def award(turn: Turn, intent: Award) -> None:
    party = scenes.gm_targets(turn, intent.targets)
    copper = inventory.sum_of_money(intent.coin)
    if not (party and (intent.xp or copper or intent.levels)):
        raise Refused("Name the characters, and give xp, coin or levels.")
    for creature in party:
        if not can_advance(turn, creature):
            raise Refused(f"{creature.name} is not a character with levels to gain.")
        if intent.levels:
            start = max(_level(turn, creature.id), _earned(turn, creature.id))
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
        shares.append(Share(standing=_standing(turn, creature), xp=points, copper=coins))
    turn.emit(Awarded(shares=shares, reason=reason))


def spoils_of(turn: Turn) -> tuple[int, list[Creature]]:
    """What this scene's fight is worth in XP, and the living characters who fought it."""
    order = turn.get(fights.Fight, turn.scene).order
    xp = sum(turn.get(Build, f.id).block.xp for f in order if f.monster and not f.summoned)
    living = (turn.get(Creature, f.id) for f in order if not vitals.is_dead(turn, f.id))
    return xp, [each for each in living if can_advance(turn, each)]


@system.hears
def reward_victory(turn: Turn, event: fights.FightEnded) -> None:
    run_by = turn.get(fights.Fight, turn.scene).run_by
    if (event.result, run_by) == ("victory", "bot") and _counts_xp(turn):
        xp, party = spoils_of(turn)
        if xp and party:
            reward(turn, party, xp, reason=VICTORY)


@system.hears
def add_to_sheet(turn: Turn, event: characters.SheetShown) -> None:
    if _counts_xp(turn) and can_advance(turn, event.sheet.creature):
        turn.emit(StandingShown(standing=_standing(turn, event.sheet.creature)))


def _add_xp(turn: Turn, creature: Creature, points: int) -> None:
    level, has = _level(turn, creature.id), xp_of(turn, creature.id)
    if has + points < (least := XP_FOR_LEVEL[level - 1]):
        raise Refused(f"{creature.name} has {has:,} XP, and level {level} keeps {least:,} of it.")
    turn.put(creature.id, turn.get(Experience, creature.id).but(xp=has + points))


def _standing(turn: Turn, creature: Creature) -> Standing:
    level, earned = _level(turn, creature.id), _earned(turn, creature.id)
    return Standing(
        creature=creature,
        xp=xp_of(turn, creature.id),
        next_at=XP_FOR_LEVEL[level] if level < TOP_LEVEL else None,
        may_reach=earned if earned > level else None,
    )


def _earned(turn: Turn, creature: str) -> int:
    by_xp = bisect_right(XP_FOR_LEVEL, xp_of(turn, creature)) if _counts_xp(turn) else 0
    return max(by_xp, turn.get(Experience, creature).leave)


def _counts_xp(turn: Turn) -> bool:
    return turn.get(Pace, SERVER).levels_by == "xp"


def _level(turn: Turn, creature: str) -> int:
    return turn.get(Build, creature).block.level


def can_advance(turn: Turn, creature: Creature) -> bool:
    return creature.is_character and _level(turn, creature.id) > 0
