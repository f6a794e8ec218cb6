"""How hard a fight is by the XP budget (SRD p202)."""

from collections.abc import Iterable

from innkeep_rules.kernel import GM_DESK, Event, Intent, Refused, Turn
from innkeep_rules.systems import scenes, vitals
from innkeep_rules.systems.creatures import Build, Creature
from innkeep_rules.vocabulary import StatBlock

from .state import Fight, system

_BUDGETS = (
    (50, 75, 100), (100, 150, 200), (150, 225, 400), (250, 375, 500), (500, 750, 1100),
    (600, 1000, 1400), (750, 1300, 1700), (1000, 1700, 2100), (1300, 2000, 2600),
    (1600, 2300, 3100), (1900, 2900, 4100), (2200, 3700, 4700), (2600, 4200, 5400),
    (2900, 4900, 6200), (3300, 5400, 7800), (3800, 6100, 9800), (4500, 7200, 11700),
    (5000, 8700, 14200), (5500, 10700, 17200), (6400, 13200, 22000),
)  # fmt: skip
"""Low, moderate and high, for one character of each level."""


class RateFight(Intent):
    policy = GM_DESK


class FightRated(Event):
    journalled = False

    budgets: tuple[int, ...]
    cost: int
    fits: str | None
    """The lowest budget that covers the cost."""


@system.handles
def rate_fight(turn: Turn, _intent: RateFight) -> None:
    order = turn.get(Fight, turn.scene).order
    foes = [each.id for each in order if each.monster and not each.summoned]
    if not (foes := [foe for foe in foes if not vitals.is_out(turn, foe)]):
        raise Refused("There are no monsters to rate. Use /fight add, or name a saved encounter.")
    turn.emit(rated(turn, party_in_the_fight(turn), (turn.get(Build, foe).block for foe in foes)))


def rated(turn: Turn, party: Iterable[str], monsters: Iterable[StatBlock]) -> FightRated:
    budgets, cost = budgets_for(turn, party), sum(block.xp for block in monsters)
    fits = next((name for name, budget in budgets.items() if cost <= budget), None)
    return FightRated(budgets=tuple(budgets.values()), cost=cost, fits=fits)


def budgets_for(turn: Turn, party: Iterable[str]) -> dict[str, int]:
    each_one = (_BUDGETS[max(1, turn.get(Build, each).block.level) - 1] for each in party)
    totals = map(sum, zip(*each_one, strict=True))
    return dict(zip(("low", "moderate", "high"), totals, strict=True))


def party_in_the_fight(turn: Turn) -> list[str]:
    """Those who have joined or, while none has, all who could."""
    order = turn.get(Fight, turn.scene).order
    return [each.id for each in order if _counts(turn, each.id)] or party_here(turn)


def party_here(turn: Turn) -> list[str]:
    """The living characters at this table."""
    party = [each.id for each in scenes.at_table(turn) if _counts(turn, each.id)]
    if not party:
        raise Refused(
            "Rating needs a party, and no character is at this table."
            " Rate it in the channel where they play, or have them /fight join."
        )
    return party


def _counts(turn: Turn, creature: str) -> bool:
    return turn.get(Creature, creature).is_character and not vitals.is_dead(turn, creature)
