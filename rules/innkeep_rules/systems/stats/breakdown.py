"""Folding modifiers into a number that can explain itself."""

import math
from collections.abc import Iterable

from innkeep_rules.kernel import Value
from innkeep_rules.vocabulary import Modifier, Scope, expression, filled, number

Change = tuple[str, str, int | float | str]
"""What changed a stat, the operation, and by how much: `("Haste", "scale", 2.0)`.

Beside a modifier's own operations there is `dice`, a bonus that is rolled each time.
"""


class Breakdown(Value):
    base: int = 0
    value: int = 0
    changes: tuple[Change, ...] = ()
    """In the order equipment, conditions, other effects, spells."""

    def sources(self, grant: str) -> list[str]:
        """What grants advantage, resistance or the like."""
        found = []
        for source, _, what in self.changes:
            if what == grant:
                found.append(source)
        return found

    def without(self, grant: str) -> "Breakdown":
        return self.but(changes=tuple(change for change in self.changes if change[2] != grant))


def fold(base: int, modifiers: Iterable[tuple[str, Modifier, Scope]]) -> Breakdown:
    """Best base formula, then bonuses, floors, scales and caps."""
    changes = [_change(*modifier) for modifier in modifiers]
    if not changes:
        return Breakdown(base=base, value=base)
    amounts: dict[str, list[float]] = {k: [] for k in ("base", "bonus", "floor", "scale", "cap")}
    for _, operation, amount in changes:
        if not isinstance(amount, str):
            amounts[operation].append(amount)
    if amounts["base"] and max(amounts["base"]) < base:
        changes = [change for change in changes if change[1] != "base"]
    elif amounts["base"]:
        base = int(max(amounts["base"]))
        best = next(change for change in changes if change[1:] == ("base", base))
        changes = [best, *(change for change in changes if change[1] != "base")]
    value = max([base + sum(amounts["bonus"]), *amounts["floor"]]) * math.prod(amounts["scale"])
    value = min([value, *amounts["cap"]])
    return Breakdown(base=base, value=math.floor(round(value, 6)), changes=tuple(changes))


def _change(source: str, modifier: Modifier, scope: Scope) -> Change:
    if modifier.grant:
        return source, "grant", modifier.grant
    if modifier.scale is not None:
        return source, "scale", modifier.scale
    if modifier.bonus:
        bonus = expression(modifier.bonus, scope)
        if bonus.constant is None:
            return source, "dice", filled(modifier.bonus, scope)
        return source, "bonus", bonus.constant
    operation = "base" if modifier.base else "floor" if modifier.floor else "cap"
    return source, operation, number(getattr(modifier, operation), scope)
