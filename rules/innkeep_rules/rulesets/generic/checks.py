"""How a game decides whether something works, and the one line that says so."""

import re
from functools import lru_cache
from typing import Literal, NamedTuple

from innkeep_rules.dice import Dice, DiceError, Roll, parse

MOST_BANDS = 10
"""Limit on generic games: bands of a check."""

Kind = Literal["total", "percentile", "pool"]

_POOL = re.compile(
    r"(?=.*pool)(?:(?:dice )?pool (?:of )?)?d(\d{1,3})s?(?: pool)?,? (?:hits? on )?(\d{1,3})\+?"
)
_SCORE = r"-?\d{1,4}"
_BAND = re.compile(
    rf"(?:(?P<low>{_SCORE})(?:\+|(?P<or_less>-| or less)|(?:[-–]| to )(?P<high>{_SCORE}))? +)?"
    r"(?P<name>[^\W\d].{0,39})"
)
_EXAMPLES = "Try: d20; 2d6: Miss, 7 Mixed, 10 Success; percentile; or pool of d10, hits on 8"


class Check(NamedTuple):
    value: int
    """A bonus, a chance in 100 or a number of dice."""
    target: int | None = None
    """The total, or the number of hits, to meet. It takes the place of any bands."""


class Result(NamedTuple):
    roll: Roll
    score: int
    """The total, or the number of hits."""
    verdict: str = ""


class Method(NamedTuple):
    kind: Kind
    dice: str
    bands: tuple[tuple[float, str], ...] = ()
    """Each one's lowest score, rising."""

    def resolve(self, check: Check, dice: Dice) -> Result:
        if self.kind == "percentile":
            if check.target is not None:
                raise DiceError(
                    "A percentile check has no number to meet. Give a penalty, such as -20."
                )
            roll = parse(self.dice).roll(dice)
            return Result(roll, roll.total, _verdict(roll.total <= check.value))
        if self.kind == "pool":
            roll = parse(f"{check.value}{self.dice}" if check.value > 0 else "0").roll(dice)
            score = len(roll.kept)
        else:
            roll = parse(self.dice + f"{check.value:+}" * bool(check.value)).roll(dice)
            score = roll.total
        if check.target is not None:
            return Result(roll, score, _verdict(score >= check.target))
        reached = (name for lowest, name in reversed(self.bands) if score >= lowest)
        return Result(roll, score, next(reached, ""))


@lru_cache(maxsize=1024)
def read_method(typed: str) -> Method:
    how, _, bands = " ".join(typed.split()).partition(":")
    how = how.casefold().strip()
    if how in ("percentile", "d100", "1d100", "d%"):
        if bands.strip():
            raise ValueError("a percentile check succeeds or fails, and has no bands")
        return Method("percentile", "1d100")
    if pool := _POOL.fullmatch(how):
        if not 1 < int(pool[2]) <= int(pool[1]):
            raise ValueError(f"a d{pool[1]} hits on a number from 2 to {pool[1]}")
        return Method("pool", f"d{pool[1]}k>={pool[2]}", _bands(bands))
    try:
        expression = parse(how)
    except DiceError:
        expression = None
    if not (expression and expression.count):
        raise ValueError(f"“{how}” is not a check. {_EXAMPLES}")
    return Method("total", str(expression), _bands(bands))


def _bands(typed: str) -> tuple[tuple[float, str], ...]:
    """`Miss, 7 Mixed, 10 Hit` or, as books print it, `6- Miss, 7-9 Mixed, 10+ Hit`."""
    bands: list[tuple[float, str]] = []
    before: re.Match[str] | None = None
    for part in filter(None, map(str.strip, typed.replace("−", "-").split(","))):
        band = _BAND.fullmatch(part)
        if not band or not (_follows(band, before) if before else _can_be_first(band)):
            raise ValueError(
                f"“{part}” does not fit. Bands run from worst to best with no gap, and all but the"
                " first start with their lowest score, as in: Miss, 7 Mixed, 10 Success"
            )
        bands.append((int(band["low"]) if bands else float("-inf"), band["name"]))
        before = band
    if len(bands) > MOST_BANDS:
        raise ValueError(f"a check has at most {MOST_BANDS} bands")
    return tuple(bands)


def _can_be_first(band: re.Match[str]) -> bool:
    """`7 Mixed` cannot, since nothing would be said of a 6."""
    return not band["low"] or _highest(band) is not None


def _follows(band: re.Match[str], before: re.Match[str]) -> bool:
    if not band["low"]:
        return False
    if (highest := _highest(before)) is not None:
        return int(band["low"]) == highest + 1 and highest >= int(before["low"])
    return not before["low"] or int(band["low"]) > int(before["low"])


def _highest(band: re.Match[str]) -> int | None:
    highest = band["high"] or (band["or_less"] and band["low"])
    return int(highest) if highest else None


def _verdict(succeeded: bool) -> str:
    return "Success" if succeeded else "Failure"
