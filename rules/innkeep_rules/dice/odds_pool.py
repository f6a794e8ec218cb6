"""The exact distribution of one group of dice."""

from collections import Counter
from collections.abc import Sequence
from itertools import product, takewhile

import icepool  # type: ignore[import-untyped, unused-ignore]
from icepool.evaluator import SumEvaluator  # type: ignore[import-untyped, unused-ignore]

from innkeep_rules.dice.errors import DiceError
from innkeep_rules.dice.nodes import Pool
from innkeep_rules.dice.odds_budget import EXPLOSION_DEPTH, Budget, Die, weight
from innkeep_rules.dice.source import Scripted
from innkeep_rules.dice.steps import Step, select, sift


def pool_odds(pool: Pool, budget: Budget) -> Die:
    if not pool.count:
        return icepool.Die([0])
    budget.spend(0, pool.sides)
    raw: Die = icepool.Die(range(1 + pool.shift, pool.sides + pool.shift + 1))
    die = raw
    changes = list(takewhile(_changes_a_face, pool.steps))
    for step in changes:
        budget.spend(0, 2 * pool.sides)
        die = _changed(die, raw, step)
    rest = pool.steps[len(changes) :]
    if rest and all(_ranks_only(step) for step in rest):
        return _ranked_sum(die, pool.count, rest, budget)
    explosion = rest[0] if rest and rest[0].action == "e" and not rest[0].ranks else None
    sifts = rest[1:] if explosion else rest
    if any(step.ranks or step.action not in ("k", "p") for step in sifts):
        return _by_trying_every_face(pool, budget)
    return _sum(_worth(die, raw, explosion, sifts, budget), pool.count, budget)


def _changes_a_face(step: Step) -> bool:
    return step.action in ("rr", "ro", "mi", "ma") and not step.ranks


def _ranks_only(step: Step) -> bool:
    return step.action in ("k", "p") and all(kind in "hl" for kind, _ in step.selectors)


def _picked(step: Step, die: Die) -> set[object]:
    faces = die.outcomes()
    return {faces[at] for at in select(step, faces, range(len(faces)))}


def _changed(die: Die, raw: Die, step: Step) -> Die:
    if step.action == "rr":
        again = _picked(step, raw)
        new: Die = icepool.Die([face for face in raw if face not in again])
    else:
        new = raw if step.action == "ro" else icepool.Die([step.selectors[0][1]])
    picked = _picked(step, die)
    # One weighted mixture: mapping each picked face to `new` would cost sides × sides.
    kept = {face: times for face, times in die.items() if face not in picked}
    replaced = die.denominator() - sum(kept.values())
    return icepool.Die([*kept, new], times=[*kept.values(), replaced]).simplify()


def _worth(
    die: Die, raw: Die, explosion: Step | None, sifts: Sequence[Step], budget: Budget
) -> Die:
    """What one die adds to the total, with the dice that it sets off."""

    def counted(source: Die, extra: Die | None) -> Die:
        faces = source.outcomes()
        kept = {faces[at] for at in sift(sifts, faces, range(len(faces)))}
        exploding = _picked(explosion, source) if explosion and extra is not None else set()
        budget.spend(0, len(faces) + (0 if extra is None else len(exploding) * len(extra)))
        worths = [face if face in kept else 0 for face in faces]
        return icepool.Die(
            [
                extra + worth if extra is not None and face in exploding else worth
                for face, worth in zip(faces, worths, strict=True)
            ],
            times=source.quantities(),
        )

    if explosion is None:
        return counted(die, None) if sifts else die
    budget.cut_off |= bool(_picked(explosion, die) and _picked(explosion, raw))
    extra = None
    for _ in range(EXPLOSION_DEPTH):
        extra = counted(raw, extra)
    return counted(die, extra)


def _width(die: Die) -> int:
    return int(die.max_outcome() - die.min_outcome())


def _sum(die: Die, count: int, budget: Budget) -> Die:
    if count == 1:
        return die
    outcomes = count * _width(die) + 1
    bits = count * die.denominator().bit_length()
    budget.spend((count - 1) * (outcomes * (len(die) + 4) // 2 + 100) * weight(bits), outcomes)
    total = die
    for _ in range(count - 1):
        total += die
    return total


def _ranked_sum(die: Die, count: int, steps: Sequence[Step], budget: Budget) -> Die:
    kept = set(sift(steps, range(count), range(count)))
    if not kept:
        return icepool.Die([0])
    outcomes = len(kept) * _width(die) + 1
    # icepool deals faces out from one end, and stops once it has passed every kept die.
    depth = min(max(kept) + 1, count - min(kept))
    ways = len(die) * count * depth
    budget.spend(ways * (30 + outcomes // 2) * weight(count * die.denominator().bit_length()))
    budget.spend(0, outcomes)
    chosen = die.pool(count)[[int(rank in kept) for rank in range(count)]]
    total: Die = SumEvaluator().evaluate(chosen)  # a new one, as the shared one caches forever
    return total


def _by_trying_every_face(pool: Pool, budget: Budget) -> Die:
    """For steps that depend on one another: roll every sequence of faces that could be needed."""
    draws = dice = pool.count
    for step in pool.steps:
        if step.action in ("e", "rr"):
            raise DiceError(
                "Exact odds cannot follow endless rerolls or explosions in that order."
                " Use ro or ra, which happen once."
            )
        if step.action == "ra":
            draws, dice = draws + 1, dice + 1
        elif step.action == "ro":
            draws += min(dice, sum(n if kind in "hl" else dice for kind, n in step.selectors))
    budget.spend(pool.sides**draws * (10 + draws) * (1 + len(pool.steps)))
    sequences = product(range(1, pool.sides + 1), repeat=draws)
    return icepool.Die(Counter(pool.roll(Scripted(faces), []) for faces in sequences))
