"""How hard a fight is by the XP budget (SRD p202)."""

from innkeep_rules.kernel import GM_DESK, Event, Intent, Refused, Turn
from innkeep_rules.systems.creatures import Build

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

    budgets: tuple[int, int, int]
    cost: int
    fits: str | None
    """The lowest budget that covers the cost."""


@system.handles
def rate_fight(turn: Turn, _intent: RateFight) -> None:
    order = turn.get(Fight, turn.scene).order
    blocks = [
        (fighter.monster, turn.get(Build, fighter.id).block)
        for fighter in order
        if not fighter.summoned
    ]
    party = [_BUDGETS[max(1, block.level) - 1] for monster, block in blocks if not monster]
    if not party:
        raise Refused("Rating needs a fight that the characters have joined.")
    budgets = [sum(column) for column in zip(*party, strict=True)]
    cost = sum(block.xp for monster, block in blocks if monster)
    named = zip(("low", "moderate", "high"), budgets, strict=True)
    fits = next((name for name, budget in named if cost <= budget), None)
    turn.emit(FightRated(budgets=budgets, cost=cost, fits=fits))
