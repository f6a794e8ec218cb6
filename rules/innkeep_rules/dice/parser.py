"""Reads as much of a text as is an expression, into a tree and a tidy spelling."""

import re
from fractions import Fraction

from innkeep_rules.dice.errors import DiceError, quoted
from innkeep_rules.dice.limits import MAX_LENGTH, MAX_NESTING
from innkeep_rules.dice.modifiers import read_modifiers, whole_number
from innkeep_rules.dice.nodes import Node, Number, Operation, Pool, Set, Sum

_OPERAND = re.compile(
    r" *(?:(?:(\d+)( *))?d( *)(\d+|%|f(?=(?:(?:r[roa]?|m[ia]|[kpde])[hl]?)?(?![a-z])))"
    r"|(\d*\.\d+)|(\d+)|([-+(]))",
    re.ASCII | re.IGNORECASE,
)
_OPERATOR = re.compile(r" *(//|[<>=!]=|[-+*/%<>])")
_TAG = re.compile(r" *\[([^\[\]\x00-\x1f]*)\]")
_PUNCTUATION = re.compile(r" *(, *\)|[,)])")

_COMPARISON, _SUM, _PRODUCT = range(3)
_LEVELS = {"+": _SUM, "-": _SUM, "*": _PRODUCT, "/": _PRODUCT, "//": _PRODUCT, "%": _PRODUCT}
_LOOKALIKES = str.maketrans(
    dict.fromkeys("−–—\u2010\u2011\uff0d", "-")
    | dict.fromkeys("\t\n\r\u00a0\u2009\u202f\u3000", " ")
    | {"×": "*", "÷": "/", "\uff0b": "+"}
)


def normalised(text: str) -> str:
    """The text with a phone keyboard's signs and spaces made plain, each in the same position."""
    if len(text) > MAX_LENGTH:
        raise DiceError(f"That is too long: a roll has at most {MAX_LENGTH} characters.")
    return text if text.isascii() and text.isprintable() else text.translate(_LOOKALIKES)


class Parser:
    """Reads on creation. `at` is where the expression ends; what follows is the caller's."""

    __slots__ = ("_depth", "at", "count", "notation", "root", "text")

    def __init__(self, text: str) -> None:
        self.text = text
        self.at = self.count = self._depth = 0
        self.notation = [""]
        self.root = self._expression(_COMPARISON)

    def _expression(self, floor: int) -> Node:
        left = self._operand()
        total: Sum | None = None
        while found := _OPERATOR.match(self.text, self.at):
            symbol = found[1]
            level = _LEVELS.get(symbol, _COMPARISON)
            if level < floor:
                break
            self.at = found.end()
            self.notation[-1] += f" {symbol} "
            right = self._expression(level + 1)
            if level != _SUM:
                left = Operation(symbol, left, right)
                continue
            if left is not total:
                total = Sum([])
                total.add(1, left)
                left = total
            assert total is not None
            total.add(1 if symbol == "+" else -1, right)
        return left

    def _operand(self) -> Node:
        found = _OPERAND.match(self.text, self.at)
        if not found:
            raise self._missing_operand()
        self.at = found.end()
        sides, decimal, digits, symbol = found.group(4, 5, 6, 7)
        node: Node
        if sides:
            node = self._pool(found)
        elif digits:
            node = Number(whole_number(digits))
            self.notation[-1] += digits
        elif decimal:
            whole, _, part = decimal.partition(".")
            node = Number(Fraction(whole_number(whole + part), 10 ** len(part)))
            self.notation[-1] += decimal
        else:
            node = self._nested(symbol)
        while tag := _TAG.match(self.text, self.at):
            if not tag[1].strip():
                raise DiceError("A tag is empty. Name a type in it, as in [fire].")
            self.notation[-1] += f" [{tag[1].strip()}]"
            self.at = tag.end()
        return node

    def _pool(self, found: re.Match[str]) -> Pool:
        count, before, after, sides = found.group(1, 2, 3, 4)
        if before and not after and len(self.notation) > 1:
            raise DiceError(
                f"{quoted(found[0])} could mean two things. Close the gap, or put a + in it."
            )
        pool = Pool(whole_number(count) if count else 1, 100)
        if sides in ("f", "F"):
            sides, pool.sides, pool.shift = "F", 3, -2
        elif sides != "%":
            pool.sides = whole_number(sides)
        if not pool.sides:
            raise DiceError("A die needs at least one side. Try 1d6.")
        self.count += pool.count
        modifiers, self.at = read_modifiers(self.text, self.at, pool)
        self.notation[-1] += f"{pool.count}d{sides}{modifiers}"
        self.notation.append("")
        return pool

    def _nested(self, symbol: str) -> Node:
        self._depth += 1
        if self._depth > MAX_NESTING:
            raise DiceError(f"Brackets and signs nest too deeply: the limit is {MAX_NESTING}.")
        self.notation[-1] += symbol
        node: Node
        if symbol == "(":
            node = self._brackets()
        else:
            node = Sum([])
            node.add(1 if symbol == "+" else -1, self._operand())
        self._depth -= 1
        return node

    def _brackets(self) -> Node:
        members, mark = [], ","
        while mark == ",":
            members.append(self._expression(_COMPARISON))
            found = _PUNCTUATION.match(self.text, self.at)
            if not found:
                rest = self.text[self.at :].strip()
                raise unreadable(rest) if rest else DiceError("A bracket is never closed. Add a ).")
            mark, self.at = found[1].replace(" ", ""), found.end()
            self.notation[-1] += ", " if mark == "," else mark
        # Brackets round dice or a set only group: (4d6)kh3 chooses among the four dice.
        only = members[0] if len(members) == 1 and mark == ")" else None
        target = only if isinstance(only, Pool | Set) else Set(members)
        modifiers, self.at = read_modifiers(self.text, self.at, target)
        self.notation[-1] += modifiers
        return target if modifiers or only is None else only

    def _missing_operand(self) -> DiceError:
        before, rest = self.text[: self.at].strip(), self.text[self.at :].strip()
        if rest:
            return DiceError(f"Expected dice or a number, such as 1d20 or 5, at {quoted(rest)}.")
        if before:
            return DiceError(f"Dice or a number must follow the last {quoted(before[-1])}.")
        return DiceError("There is nothing to roll. Try 1d20+5.")


def unreadable(rest: str) -> DiceError:
    """The error for text that cannot carry on an expression."""
    rest = rest.strip()
    if rest.startswith(")"):
        return DiceError("A bracket is closed that was never opened. Remove it, or add a (.")
    if rest.startswith("["):
        return DiceError(f"The tag at {quoted(rest)} is never closed. Add a ].")
    if _OPERAND.match(rest):
        return DiceError(f"An operator such as + is missing before {quoted(rest)}.")
    return DiceError(f"Cannot read {quoted(rest)}. If it is a label, put # before it.")
