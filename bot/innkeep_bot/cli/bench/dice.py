"""Reading, rolling and showing dice, against the `d20` package doing the same."""

from collections.abc import Callable, Iterator
from itertools import count

from innkeep_bot.chance import fair_die
from innkeep_bot.cli.bench.timing import Work, cpu_ratio
from innkeep_bot.ui.dice_text import working
from innkeep_rules.dice import read

# An evening's rolls in spellings that both read: mostly checks and damage, and some of the rest.
MIX = (
    "1d20+{}",
    "1d20-{}",
    "2d20kh1+{}",
    "1d8+{}",
    "2d6+1d4+{}",
    "8d6+{}",
    "4d6kh3+{}",
    "2d6ro<3+{}",
    "1d8[slashing]+2d6[fire]+{}",
    "(3d6+{})//2",
)


def dice() -> float:
    """The same expressions again and again, so both sides' caches are warm."""
    texts = [text.format(5) for text in MIX]
    return cpu_ratio(_repeated(_ours, texts), _repeated(_peer(), texts))


def dice_fresh() -> float:
    """Every expression has a bonus that was never seen before."""
    bonuses = count(100_000)
    return cpu_ratio(_fresh(_ours, bonuses), _fresh(_peer(), bonuses))


def _ours(text: str) -> str:
    roll = read(text).expression.roll(fair_die)
    return f"{working(roll)} = `{roll.total}`"


def _peer() -> Callable[[str], str]:
    import d20  # only the bench extra installs it

    return lambda text: str(d20.roll(text))


def _repeated(show: Callable[[str], str], texts: list[str]) -> Work:
    return lambda: list(map(show, texts))


def _fresh(show: Callable[[str], str], bonuses: Iterator[int]) -> Work:
    return lambda: list(map(show, map(str.format, MIX, bonuses)))
