"""Dice with names in them: `1d8 + mod`, or `{5 + slot}d6` where a count is worked out first."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator

from innkeep_rules.dice import DiceError, Expression, parse
from innkeep_rules.kernel import suggest
from innkeep_rules.rulesets.d20 import ABILITIES

from .terms import DAMAGE_TYPES

Scope = Callable[[str], int]

NAMES = frozenset({
    *ABILITIES, *ABILITIES.values(), "pb", "level", "tier", "size", "speed", "hp",
    "temp_hp", "slot", "mod", "dc", "stacks", "amount", "margin", "elapsed", "uses", "form_hp",
    "damage", "total", "spell_attack", "max_hp", "cr", "dead_for", "spell_level", "die", "feet",
    "seconds", "distance", "source_distance", "matches", "foe_perception",
    *(f"{kind}_damage" for kind in DAMAGE_TYPES),
})  # fmt: skip

_NAME = re.compile(r"\b[a-z_]{2,}\b")
_BRACES = re.compile(r"\{([^{}]*)\}")


def expression(formula: str, scope: Scope) -> Expression:
    return parse(filled(formula, scope))


def filled(formula: str, scope: Scope) -> str:
    """A formula as plain dice."""
    names = names_in(formula)
    return _filled(formula, tuple(map(scope, names))) if names or "{" in formula else formula


def number(formula: str, scope: Scope) -> int:
    """The value of a formula that has no dice."""
    if formula in NAMES:  # As every save's `dc` is.
        return scope(formula)
    value = expression(formula, scope).constant
    if value is None:
        raise DiceError(f"“{formula}” must be a number, not dice.")
    return value


def fill_braces(text: str, scope: Scope) -> str:
    return _BRACES.sub(lambda inner: str(number(inner[1], scope)), text) if "{" in text else text


def any_value(name: str) -> int:
    """A scope for checking content: it knows which names exist, and nothing else."""
    if name.removeprefix("target_") not in NAMES and not name.endswith("_level"):
        hints = (f"did you mean {each}?" for each in suggest(name, sorted(NAMES, key=len), 1))
        hint = next(hints, "try a number, level or mod")
        raise ValueError(f"“{name}” is not a name that a formula can use; {hint}")
    return 1


@lru_cache(maxsize=4096)
def names_in(formula: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(_NAME.findall(formula)))


@lru_cache(maxsize=8192)
def _filled(formula: str, values: tuple[int, ...]) -> str:
    known = dict(zip(names_in(formula), values, strict=True))
    text = _NAME.sub(lambda name: str(known[name[0]]), formula)
    return fill_braces(text, known.__getitem__).replace("+ -", "- ").removesuffix(" + 0")


def _checked(formula: str) -> str:
    expression(formula, any_value)
    return formula


def _diceless(formula: str) -> str:
    number(formula, any_value)
    return formula


_Text = Annotated[
    str,
    BeforeValidator(lambda v: str(v) if type(v) is int else v, json_schema_input_type=str | int),
]
Formula = Annotated[_Text, AfterValidator(_checked)]
Number = Annotated[_Text, AfterValidator(_diceless)]


def averaging(average: int) -> str:
    """Dice with exactly this average, for content that gives only a number."""
    if average < 3:
        return str(average)
    sides = max(each for each in (2, 3, 4, 6, 8, 10, 12) if each < average)
    rest = average - sides - 1
    return f"2d{sides} + {rest}" if rest else f"2d{sides}"
