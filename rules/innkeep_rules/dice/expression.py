"""An expression that has been read and can be rolled any number of times."""

from functools import lru_cache

from innkeep_rules.dice import rewrite
from innkeep_rules.dice.average import estimate
from innkeep_rules.dice.errors import DiceError
from innkeep_rules.dice.limits import MAX_DICE
from innkeep_rules.dice.parser import Parser, normalised, unreadable
from innkeep_rules.dice.roll import Roll, Throw
from innkeep_rules.dice.source import Dice, Scripted

_new = tuple.__new__  # skips the Python-level __new__ of a NamedTuple, a tenth of a simple roll


class Expression:
    """Made by `parse` or `read`, and shared through their caches: never change one."""

    __slots__ = ("_doubled", "constant", "count", "notation", "root")

    def __init__(self, parsed: Parser, max_dice: int = MAX_DICE) -> None:
        if parsed.count > max_dice:
            raise DiceError(f"That is too many dice: the limit is {max_dice:,}.")
        self.root = parsed.root
        self.notation = tuple(parsed.notation)
        self.count = parsed.count
        """How many dice it throws before any reroll or explosion."""
        self.constant: int | None = None if self.count else self.roll(Scripted(())).total
        """Its value, if it throws no dice."""
        self._doubled: Expression | None = None

    def roll(self, dice: Dice) -> Roll:
        """Roll from left to right. Fractions stay exact until the total is cut towards zero."""
        throws: list[Throw] = []
        total = self.root.roll(dice, throws)
        if total.__class__ is not int:
            total = int(total)
        return _new(Roll, (total, self.notation, tuple(throws)))

    def doubled(self) -> "Expression":
        """Twice the dice, for a critical hit. As many more are kept: 2d6kh1 becomes 4d6kh2."""
        if self._doubled is None:
            self._doubled = Expression(Parser(rewrite.doubled(self.notation)), 2 * MAX_DICE)
        return self._doubled

    def by_tag(self) -> "dict[str, Expression]":
        """One expression for each `[type]`, in lower case; rolling each gives its subtotal.

        A tag also covers the untagged terms before it, and any after the last tag come under "".
        Raises DiceError if two tags share a term, as in `(1d6[fire] + 1d6[cold]) / 2`.
        """
        texts = rewrite.by_tag(str(self))
        return {tag: Expression(Parser(text), self.count) for tag, text in texts.items()}

    @property
    def average(self) -> float:
        """Exact for sums of plain dice and numbers, and a rough guide otherwise."""
        return estimate(self.root) if self.constant is None else float(self.constant)

    def __str__(self) -> str:
        return "".join(self.notation)

    def __repr__(self) -> str:
        return f"parse({str(self)!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Expression) and self.notation == other.notation

    def __hash__(self) -> int:
        return hash(self.notation)


@lru_cache(maxsize=4096)
def parse(text: str) -> Expression:
    """Read a text that is an expression and nothing else."""
    parsed = Parser(normalised(text))
    if rest := parsed.text[parsed.at :].strip():
        raise unreadable(rest)
    return Expression(parsed)
