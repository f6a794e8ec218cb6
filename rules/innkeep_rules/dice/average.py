"""A quick guess at an expression's mean, for choosing between attacks. `odds` has the exact one."""

from typing import assert_never

from innkeep_rules.dice.nodes import OPERATORS, Node, Number, Operation, Pool, Set, Sum
from innkeep_rules.dice.steps import sift


def estimate(node: Node) -> float:
    match node:
        case Number():
            return float(node.value)
        case Pool():
            return _pool(node)
        case Sum():
            return float(node.bonus) + sum(sign * estimate(term) for sign, term in node.terms)
        case Set():
            return _kept_sum(node, [estimate(member) for member in node.members])
        case Operation():
            try:
                return float(OPERATORS[node.symbol](estimate(node.left), estimate(node.right)))
            except ZeroDivisionError:
                return 0.0
        case _:
            assert_never(node)


def _pool(pool: Pool) -> float:
    if not pool.steps:
        return pool.count * ((pool.sides + 1) / 2 + pool.shift)
    # Sorted dice fall, on average, at about even gaps along the die's range.
    gap = pool.sides / (pool.count + 1)
    return _kept_sum(pool, [pool.shift + 0.5 + gap * (rank + 1) for rank in range(pool.count)])


def _kept_sum(node: Pool | Set, values: list[float]) -> float:
    steps = [step for step in node.steps if step.action in ("k", "p") and step.ranks]
    return sum((values[at] for at in sift(steps, values, range(len(values)))), 0.0)
