"""XP and a GM's leave, and how far they let a character rise (SRD p23)."""

from bisect import bisect_right

from innkeep_rules.kernel import SERVER, Event, Record, Refused, Turn, Value
from innkeep_rules.systems import characters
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

    def at(self, level: int) -> int:
        """However a character came by its level, it has at least that level's XP."""
        return max(self.xp, XP_FOR_LEVEL[max(level, 1) - 1])


class Standing(Value):
    creature: Creature
    xp: int
    next_at: int | None
    """The XP for the next level, if there is one."""
    may_reach: int | None
    """A level that is earned and not yet taken."""


class StandingShown(Event):
    journalled = False

    standing: Standing


def xp_of(turn: Turn, creature: str) -> int:
    return turn.get(Experience, creature).at(level_of(turn, creature))


def check_earned(turn: Turn, creature: Creature, goal: int) -> None:
    levels_by = turn.get(Pace, SERVER).levels_by
    if levels_by == "milestone" or goal <= earned_level(turn, creature.id):
        return
    if levels_by == "leave":
        raise Refused(f"{creature.name} needs a GM's leave for level {goal}, from /gm award.")
    has, needs = xp_of(turn, creature.id), XP_FOR_LEVEL[goal - 1]
    raise Refused(
        f"Level {goal} takes {needs:,} XP, and {creature.name} has {has:,}."
        " Fights and /gm award give more."
    )


@system.hears
def add_to_sheet(turn: Turn, event: characters.SheetShown) -> None:
    if counts_xp(turn) and can_advance(turn, event.sheet.creature):
        turn.emit(StandingShown(standing=standing_of(turn, event.sheet.creature)))


def standing_of(turn: Turn, creature: Creature) -> Standing:
    level, earned = level_of(turn, creature.id), earned_level(turn, creature.id)
    return Standing(
        creature=creature,
        xp=xp_of(turn, creature.id),
        next_at=XP_FOR_LEVEL[level] if level < TOP_LEVEL else None,
        may_reach=earned if earned > level else None,
    )


def earned_level(turn: Turn, creature: str) -> int:
    by_xp = bisect_right(XP_FOR_LEVEL, xp_of(turn, creature)) if counts_xp(turn) else 0
    return max(by_xp, turn.get(Experience, creature).leave)


def counts_xp(turn: Turn) -> bool:
    return turn.get(Pace, SERVER).levels_by == "xp"


def level_of(turn: Turn, creature: str) -> int:
    return turn.get(Build, creature).block.level


def can_advance(turn: Turn, creature: Creature) -> bool:
    return creature.is_character and level_of(turn, creature.id) > 0
