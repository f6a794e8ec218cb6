"""From what a member typed, such as `3 Daggers, 12 gp 5 sp`, to items and coins."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from fractions import Fraction
from typing import TypeVar

from innkeep_rules.kernel import Refused, Turn, choose, fold, suggest

from .renames import contents
from .schema import ITEMS
from .state import Goods, Held

T = TypeVar("T")

MOST_AT_ONCE = 100_000

_COPPER = {"c": 1, "s": 10, "e": 50, "g": 100, "p": 1000}
_COIN = re.compile(r"(\d[\d,]{0,12}(?:\.\d{1,3})?)? ?([csegp]p|copper|silver|gold|platinum),? ?")
_BETWEEN = re.compile(r"(?<!\d),|,(?!\d{3})")
_COUNTED = re.compile(r"(?:(\d[\d,]{0,12}) ?[x×]? )?(.*)")
_PLURAL = re.compile(r"s(?= of |$)")


def copper_in(typed: str) -> int:
    """What `12 gp 5 sp` or `2.5 gp` is worth, or 0 for anything but coins."""
    if "-" in typed or _COIN.sub("", text := fold(typed)):
        return 0
    worth = sum(
        Fraction(number.replace(",", "") or 1) * _COPPER[coin[0]]
        for number, coin in _COIN.findall(text)
    )
    if worth % 1:
        raise Refused(f"“{typed}” is not a whole number of copper pieces. Round it to the nearest.")
    return int(worth)


def sum_of_money(typed: str) -> int:
    """In copper, for an option that takes only coins. A bare number is gold."""
    copper = copper_in(typed) or copper_in(f"{typed} gp" if typed else "")
    if typed and not copper:
        raise Refused(f"“{typed}” is not an amount of coin. Try: 120 gp, or 12 gp 5 sp.")
    return copper


def shares(total: int, among: int) -> list[int]:
    """What does not divide goes to the first, one each."""
    even, left = divmod(total, among)
    return [even + (place < left) for place in range(among)]


def listed(typed: str) -> Iterator[tuple[str, int]]:
    """The name and count of each part of a list."""
    for part in filter(None, (" ".join(part.split()) for part in _BETWEEN.split(typed))):
        counted = None if copper_in(part) else _COUNTED.fullmatch(part)
        count = int(counted[1].replace(",", "")) if counted and counted[1] else 1
        if not 1 <= count <= MOST_AT_ONCE:
            raise Refused(f"“{part}” needs a count from 1 to {MOST_AT_ONCE:,}.")
        yield counted[2] if counted else part, count


def completions(typed: str, names: Iterable[str]) -> list[str]:
    """The list, with each name that its last part might become."""
    last = _BETWEEN.split(typed)[-1].lstrip()
    counted = _COUNTED.fullmatch(last)
    begun = counted[2] if counted else last
    if begun != last and _COIN.fullmatch(last):
        return []
    return [typed.removesuffix(begun) + name for name in suggest(begun, names)]


def item_named(turn: Turn, typed: str, count: int) -> str:
    """Its id. Several can be named in the plural."""
    return _choose(typed, count, turn.catalogue.names(ITEMS), "item")


def new_goods(turn: Turn, typed: str, count: int) -> Goods:
    if copper := copper_in(typed):
        return Goods(copper=copper * count)
    key = item_named(turn, typed, count)
    return Goods(key=key, name=turn.catalogue[ITEMS][key].name, count=count)


def held_goods(turn: Turn, holder: str, typed: str, count: int, where: str) -> Goods:
    if copper := copper_in(typed):
        return Goods(copper=copper * count)
    if not (names := carried_names(turn, holder)):
        raise Refused(f"There is no item {where}. For coins, give an amount such as 5 gp.")
    held = _choose(typed, count, names, f"item {where}")
    return Goods(key=held.key, name=held.name, count=count)


def carried_names(turn: Turn, holder: str) -> dict[str, Held]:
    named: dict[str, Held] = {}
    copies = Counter[str]()
    for held in contents(turn, holder).items:
        copies[held.name] += 1
        number = copies[held.name]
        named[f"{held.name} ({number})" if number > 1 else held.name] = held
    return named


def _choose(typed: str, count: int, options: Mapping[str, T], what: str) -> T:
    if count > 1 and typed not in options:
        with suppress(Refused):
            return choose(_PLURAL.sub("", typed, count=1), options, what)
    return choose(typed, options, what)
