"""XP and a GM's leave, and how far they let a character rise (SRD p23)."""

from bisect import bisect_right
from collections.abc import Sequence

from pydantic import Field

from innkeep_rules.kernel import GM_COMMAND, SERVER, Event, Intent, Model, Record, Refused, Turn
from innkeep_rules.systems import characters, fights, scenes, vitals
from innkeep_rules.systems.creatures import Build, Creature

from .options import system
from .pace import Pace
from .state import TOP_LEVEL

XP_FOR_LEVEL = (
    0, 300, 900, 2700, 6500, 14_000, 23_000, 34_000, 48_000, 64_000, 85_000, 100_000, 120_000,
    140_000, 165_000, 195_000, 225_000, 265_000, 305_000, 355_000,
)  # fmt: skip


class Experience(Record):
    noun = "XP"

    xp: int = 0
    leave: int = 0
    """The level that a GM has allowed."""


class Award(Intent):
    policy = GM_COMMAND

    targets: tuple[str, ...]
    xp: int = Field(default=0, ge=0)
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


class Awarded(Event):
    shares: tuple[tuple[Standing, int], ...]
    reason: str


class StandingShown(Event):
    journalled = False

    standing: Standing


def xp_of(turn: Turn, creature: str) -> int:
    """However a character came by its level, it has at least that level's XP."""
    return max(turn.get(Experience, creature).xp, XP_FOR_LEVEL[_level(turn, creature) - 1])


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
    if not (party and (intent.xp or intent.levels)):
        raise Refused("Name the characters, and give xp or levels.")
    for creature in party:
        if not _can_advance(turn, creature):
            raise Refused(f"{creature.name} is not a character with levels to gain.")
        if intent.levels:
            start = max(_level(turn, creature.id), _earned(turn, creature.id))
            leave = min(TOP_LEVEL, start + intent.levels)
            turn.put(creature.id, turn.get(Experience, creature.id).but(leave=leave))
    _share(turn, party, intent.xp * (len(party) if intent.each else 1), intent.reason)


@system.hears
def reward_victory(turn: Turn, event: fights.FightEnded) -> None:
    fight = turn.get(fights.Fight, turn.scene)
    if (event.result, fight.run_by) != ("victory", "bot") or not _counts_xp(turn):
        return
    xp = sum(
        turn.get(Build, fighter.id).block.xp
        for fighter in fight.order
        if fighter.monster and not fighter.summoned
    )
    living = (turn.get(Creature, f.id) for f in fight.order if not vitals.is_dead(turn, f.id))
    if xp and (party := [each for each in living if _can_advance(turn, each)]):
        _share(turn, party, xp, "")


@system.hears
def add_to_sheet(turn: Turn, event: characters.SheetShown) -> None:
    if _counts_xp(turn) and _can_advance(turn, event.sheet.creature):
        turn.emit(StandingShown(standing=_standing(turn, event.sheet.creature)))


def _share(turn: Turn, party: Sequence[Creature], xp: int, reason: str) -> None:
    """What does not divide goes to the first, a point each."""
    even, left = divmod(xp, len(party))
    shares = []
    for place, creature in enumerate(party):
        if share := even + (place < left):
            total = xp_of(turn, creature.id) + share
            turn.put(creature.id, turn.get(Experience, creature.id).but(xp=total))
        shares.append((_standing(turn, creature), share))
    turn.emit(Awarded(shares=shares, reason=reason))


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


def _can_advance(turn: Turn, creature: Creature) -> bool:
    return creature.owner is not None and _level(turn, creature.id) > 0
