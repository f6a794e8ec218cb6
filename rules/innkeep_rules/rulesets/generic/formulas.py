"""Dice with a game's names in them: `10 + Agility // 2`, or `{Might}d6`."""

import re
from collections.abc import Collection, Mapping
from functools import lru_cache

from innkeep_rules.dice import DiceError, parse

LARGEST = 9999
"""Limit on generic games: any value, above or below 0."""

_BRACES = re.compile(r"\{([^{}]*)\}")
_BY_MORE_THAN_A_NUMBER = re.compile(r"(?:/|(?<![dD])%) *[^/\d ]")


def key_of(name: str) -> str:
    """What a value is stored under, so that a change of case or spacing keeps it."""
    return " ".join(name.casefold().replace("_", " ").replace("’", "'").split())


def filled(formula: str, values: Mapping[str, int]) -> str:
    """As plain dice. A name counts only where a number could stand, so a label keeps its words."""

    def number(name: re.Match[str]) -> str:
        value = values[key_of(name[2])]
        return name[1] + (f"({value})" if value < 0 else str(value))

    sums, mark, label = formula.partition("#")
    sums = _names(tuple(values)).sub(number, sums)
    return _BRACES.sub(lambda inner: str(max(0, worked_out(inner[1], {}))), sums) + mark + label


def worked_out(formula: str, values: Mapping[str, int]) -> int:
    if (value := parse(filled(formula, values)).constant) is None:
        raise DiceError("This must be a number, with no dice.")
    return bounded(value)


def bounded(value: int) -> int:
    return max(-LARGEST, min(LARGEST, value))


def starts_with_a_name(text: str, keys: Collection[str]) -> bool:
    found = _names(tuple(keys)).match(text)
    return found is not None and not found[1].strip()


def vet(formula: str, names: Collection[str], *, dice: bool = False) -> None:
    """Raises ValueError unless it can be worked out, whatever values its names have."""
    if _BY_MORE_THAN_A_NUMBER.search(formula):
        raise ValueError("divide only by a plain number, since anything else could be 0")
    values = dict.fromkeys(map(key_of, names), 1 if dice else -LARGEST)
    try:
        if dice:
            parse(filled(formula, values))
        else:
            worked_out(formula, values)
    except DiceError as error:
        known = ", ".join(names) or "none"
        raise ValueError(f"{error} The names that it can use: {known}") from None


@lru_cache(maxsize=1024)
def _names(keys: tuple[str, ...]) -> re.Pattern[str]:
    longest_first = sorted(keys, key=len, reverse=True)
    spelt = (re.escape(key).replace(r"\ ", "[ _]+").replace("'", "['’]") for key in longest_first)
    any_name = "|".join(spelt) or "(?!)"
    return re.compile(rf"((?:^|[-−+*/%(,{{<>=]) *)({any_name})(?!\w)", re.IGNORECASE)
