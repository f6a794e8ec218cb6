"""Exact odds. Slow enough, like its import of icepool, to belong off the event loop."""

from collections import Counter
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import partial, reduce
from itertools import product
from math import prod
from operator import add, sub
from typing import NamedTuple, assert_never

import icepool  # type: ignore[import-untyped, unused-ignore]

from innkeep_rules.dice.expression import Expression
from innkeep_rules.dice.nodes import Node, Number, Operation, Pool, Set, Sum, Value, calculate
from innkeep_rules.dice.odds_budget import EXPLOSION_DEPTH, Budget, Die, weight
from innkeep_rules.dice.odds_pool import pool_odds
from innkeep_rules.dice.steps import Step, sift

_FRACTION_COST = 25  # adding, hashing and sorting Fractions, against ints
_KEEP_ONE = {Step("k", (("h", 1),)): max, Step("k", (("l", 1),)): min}


class Odds(NamedTuple):
    chances: dict[int, Fraction]
    """Every possible total, lowest first. The chances add up to 1."""
    mean: float
    min: int
    max: int
    cut_off: int | None
    """If dice could explode without end: after how many explosions each was stopped."""

    def at_least(self, total: int) -> Fraction:
        return sum((chance for each, chance in self.chances.items() if each >= total), Fraction())


def odds(expression: Expression) -> Odds:
    """The distribution of the total. Raises DiceError if it is too much work, or may be n / 0."""
    budget = Budget()
    die = _die(expression.root, budget)
    whole = die.denominator()
    budget.spend(0, len(die) * weight(whole.bit_length()) // 2)
    ways: Counter[int] = Counter()
    for value, times in die.items():
        ways[int(value)] += times
    return Odds(
        chances={total: Fraction(times, whole) for total, times in ways.items()},
        mean=sum(total * times for total, times in ways.items()) / whole,
        min=min(ways),
        max=max(ways),
        cut_off=EXPLOSION_DEPTH if budget.cut_off else None,
    )


def _die(node: Node, budget: Budget) -> Die:
    match node:
        case Number():
            return icepool.Die([node.value])
        case Pool():
            return pool_odds(node, budget)
        case Sum():
            total: Die = icepool.Die([node.bonus])
            for sign, term in node.terms:
                total = _combine(add if sign > 0 else sub, budget, total, _die(term, budget))
            return total
        case Operation():
            left, right = _die(node.left, budget), _die(node.right, budget)
            cost = _FRACTION_COST if node.symbol == "/" else 2
            return _combine(partial(calculate, node.symbol), budget, left, right, cost=cost)
        case Set():
            return _set(node, [_die(member, budget) for member in node.members], budget)
        case _:
            assert_never(node)


def _set(node: Set, members: list[Die], budget: Budget) -> Die:
    if not node.steps:
        return reduce(partial(_combine, add, budget), members)
    if len(node.steps) == 1 and (best := _KEEP_ONE.get(node.steps[0])):
        return reduce(partial(_combine, best, budget), members)

    def kept_sum(*values: Value) -> Value:
        return sum(values[at] for at in sift(node.steps, values, range(len(values))))

    selectors = sum(len(step.selectors) for step in node.steps)
    return _combine(kept_sum, budget, *members, cost=(6 + len(members)) * selectors)


def _combine(function: Callable[..., Value], budget: Budget, *dice: Die, cost: int = 1) -> Die:
    budget.spend(prod(map(len, dice)) * cost * _dearness(dice))
    ways: Counter[Value] = Counter()
    values = product(*(die.outcomes() for die in dice))
    times = product(*(die.quantities() for die in dice))
    for these, each in zip(values, times, strict=True):
        ways[function(*these)] += prod(each)
    fractions = any(isinstance(value, Fraction) for value in ways)
    budget.spend(len(ways) * 4 * _FRACTION_COST * fractions, len(ways))
    return icepool.Die(ways)


def _dearness(dice: Sequence[Die]) -> int:
    fractions = any(isinstance(value, Fraction) for die in dice for value in die)
    bits = sum(die.denominator().bit_length() for die in dice)
    return weight(bits) * (_FRACTION_COST if fractions else 1)
