"""What a number of trials say of the real fight, and how surely."""

from collections import Counter
from collections.abc import Sequence
from math import sqrt
from statistics import NormalDist, fmean, stdev
from typing import NamedTuple

from innkeep_rules.systems.encounters import Trial

_Z = NormalDist().inv_cdf(0.975)

SHARP = 0.2
"""How wide the interval of a win may be for the trials to stop early."""
_FEWEST_FOR_SHARP = 30
"""Or a lucky start would stop them too often for the interval to be believed."""


class Estimate(NamedTuple):
    """With its 95% confidence interval."""

    value: float
    low: float
    high: float


class Forecast(NamedTuple):
    trials: int
    win: Estimate
    drop: Estimate
    death: Estimate
    rounds: Estimate
    unfinished: int
    endings: Counter[tuple[int, str]]
    """How many fights had each length and result."""


def forecast(played: Sequence[Trial]) -> Forecast:
    count, rounds = len(played), [trial.rounds for trial in played]
    mean, margin = fmean(rounds), _Z * stdev(rounds) / sqrt(count)
    return Forecast(
        trials=count,
        win=winning(played),
        drop=chance(sum(trial.dropped for trial in played), count),
        death=chance(sum(trial.deaths > 0 for trial in played), count),
        rounds=Estimate(mean, max(1, mean - margin), mean + margin),
        unfinished=sum(trial.result == "unfinished" for trial in played),
        endings=Counter((trial.rounds, trial.result) for trial in played),
    )


def winning(played: Sequence[Trial]) -> Estimate:
    return chance(sum(trial.result == "victory" for trial in played), len(played))


def is_sharp(played: Sequence[Trial]) -> bool:
    return len(played) >= _FEWEST_FOR_SHARP and (win := winning(played)).high - win.low <= SHARP


def chance(times: int, count: int) -> Estimate:
    """Wilson's interval, which does not claim certainty for what never or always happened."""
    centre = times + _Z**2 / 2
    margin = _Z * sqrt(times * (count - times) / count + _Z**2 / 4)
    low, high = ((centre + side * margin) / (count + _Z**2) for side in (-1, 1))
    return Estimate(times / count, max(0, low), min(1, high))


def percent(share: float) -> str:
    """Only none is 0%, and only all is 100%."""
    shown = f"{share:.0%}"
    return {"0%": "<1%", "100%": ">99%"}.get(shown, shown) if 0 < share < 1 else shown
