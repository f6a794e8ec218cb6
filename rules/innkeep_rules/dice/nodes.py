"""The tree of an expression. Each node rolls itself and appends what it threw."""

import operator
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from innkeep_rules.dice.errors import DiceError
from innkeep_rules.dice.limits import MAX_FACES, MAX_RESULT
from innkeep_rules.dice.roll import CHANGED, DROPPED, KEPT, Throw
from innkeep_rules.dice.source import Dice
from innkeep_rules.dice.steps import Hand, Step, sift

Value = int | Fraction


def _divide(left: Value, right: Value) -> Value:
    return Fraction(left) / right if left % right else left // right


OPERATORS: dict[str, Callable[[Any, Any], Value]] = {
    "*": operator.mul,
    "/": _divide,
    "//": operator.floordiv,
    "%": operator.mod,
    "<": operator.lt,
    ">": operator.gt,
    "<=": operator.le,
    ">=": operator.ge,
    "==": operator.eq,
    "!=": operator.ne,
}


def calculate(symbol: str, left: Value, right: Value) -> Value:
    try:
        value = OPERATORS[symbol](left, right)
    except ZeroDivisionError:
        raise DiceError("That divides by zero. Divide by something that cannot be 0.") from None
    if not -MAX_RESULT <= value <= MAX_RESULT:
        raise DiceError(f"The result is too large: the limit is {MAX_RESULT:,}.")
    return int(value) if isinstance(value, bool) else value


@dataclass(slots=True)
class Number:
    value: Value

    def roll(self, dice: Dice, throws: list[Throw]) -> Value:
        return self.value


@dataclass(slots=True)
class Pool:
    """Dice of one kind. `shift` is added to each face: a Fate die is a d3 less two."""

    count: int
    sides: int
    shift: int = 0
    steps: tuple[Step, ...] = ()
    sifts_only: bool = True

    def roll(self, dice: Dice, throws: list[Throw]) -> Value:
        sides = self.sides
        faces = [dice(sides)] if self.count == 1 else [*map(dice, (sides,) * self.count)]
        if self.shift:
            faces = [face + self.shift for face in faces]
        if not self.steps:
            throws.append((tuple(faces), ""))
            return sum(faces)
        if not self.sifts_only:
            return self._rework(faces, dice, throws)
        total = 0
        marks = [DROPPED] * self.count
        for at in sift(self.steps, faces, range(self.count)):
            marks[at] = KEPT
            total += faces[at]
        throws.append((tuple(faces), "".join(marks)))
        return total

    def _rework(self, faces: list[int], dice: Dice, throws: list[Throw]) -> int:
        room = MAX_FACES
        for earlier, _ in throws:
            room -= len(earlier)
        hand = Hand(faces, lambda: dice(self.sides) + self.shift, room)
        for step in self.steps:
            hand.apply(step)
        throws.append((tuple(faces), "".join(hand.marks)))
        return sum(map(faces.__getitem__, hand.live()))


@dataclass(slots=True)
class Set:
    members: list["Node"]
    steps: tuple[Step, ...] = ()

    def roll(self, dice: Dice, throws: list[Throw]) -> Value:
        values, starts = [], []
        for member in self.members:
            starts.append(len(throws))
            values.append(member.roll(dice, throws))
        starts.append(len(throws))
        kept = set(sift(self.steps, values, range(len(values))))
        total: Value = 0
        for at, value in enumerate(values):
            if at in kept:
                total += value
            else:
                for lost in range(starts[at], starts[at + 1]):
                    throws[lost] = _dropped(throws[lost])
        return total


def _dropped(throw: Throw) -> Throw:
    faces, marks = throw
    if CHANGED in marks:
        return faces, "".join(mark if mark == CHANGED else DROPPED for mark in marks)
    return faces, DROPPED * len(faces)


@dataclass(slots=True)
class Sum:
    """Terms, each with a sign of 1 or -1, and the plain numbers among them already added up."""

    terms: list[tuple[int, "Node"]]
    bonus: Value = 0

    def add(self, sign: int, term: "Node") -> None:
        if isinstance(term, Number):
            self.bonus += sign * term.value
        else:
            self.terms.append((sign, term))

    def roll(self, dice: Dice, throws: list[Throw]) -> Value:
        total = self.bonus
        for sign, term in self.terms:
            total += sign * term.roll(dice, throws)
        return total


@dataclass(slots=True)
class Operation:
    symbol: str
    left: "Node"
    right: "Node"

    def roll(self, dice: Dice, throws: list[Throw]) -> Value:
        return calculate(self.symbol, self.left.roll(dice, throws), self.right.roll(dice, throws))


Node = Number | Pool | Set | Sum | Operation
