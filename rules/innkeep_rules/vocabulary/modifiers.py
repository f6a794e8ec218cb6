"""Modifiers: how an effect changes its bearer's stats."""

import re
from typing import Self

from pydantic import Field, model_validator

from innkeep_rules.kernel import Model
from innkeep_rules.rulesets.d20 import ABILITIES

from .conditions import Condition
from .formulas import Formula, Number, any_value, expression, names_in
from .terms import UNROLLED, Grant, Id, Some

_PASSING = frozenset(
    {"hp", "max_hp", "temp_hp", "speed", "dead_for", "distance", "source_distance"}
)
_UNCONDITIONAL = frozenset({"proficiency", "size", "max_hp", "dc", *ABILITIES.values()})
_BY_LEVEL = re.compile(r"stacks >= \d+")


class Modifier(Model):
    """One change to one or more stats. It has one of the fields from `base` to `grant`."""

    stat: Some[Id] = Field(min_length=1)
    """What it changes, such as `ac`, `stealth` or `fire`."""
    base: Number | None = None
    """Another way to work out the stat. The best base is used."""
    bonus: Formula | None = None
    """Added to the stat. It can be dice on a D20 Test or on `damage`."""
    floor: Number | None = None
    """The least that the stat can be."""
    scale: float | None = Field(default=None, ge=0, le=100)
    """What the stat is multiplied by."""
    cap: Number | None = None
    """The most that the stat can be."""
    grant: Grant | None = None
    """Something that is not a number, such as Advantage or Resistance."""
    when: Condition | None = None
    """It counts only while this holds. Scores, `proficiency`, `size`, `max_hp` and `dc` take none,
    except for one such as `stacks >= 4` on `max_hp`."""

    @model_validator(mode="after")
    def _does_one_thing(self) -> Self:
        kinds = (self.base, self.bonus, self.floor, self.scale, self.cap, self.grant)
        if sum(kind is not None for kind in kinds) != 1:
            raise ValueError("A modifier has one of base, bonus, floor, scale, cap or grant")
        # Stats are cached until the creature's effects or gear change, which these would outrun.
        formula = self.base or self.bonus or self.floor or self.cap or ""
        for name in names_in(formula):
            if name in _PASSING or name.startswith("target_"):
                raise ValueError(f"A modifier can use {name} only in its `when`")
        by_level = self.stat == ("max_hp",) and _BY_LEVEL.fullmatch(self.when or "")
        if self.when and not (by_level or _UNCONDITIONAL.isdisjoint(self.stat)):
            raise ValueError(
                "A modifier of a score, size, max_hp or dc cannot have a `when`; remove it"
            )
        plain = UNROLLED.intersection(self.stat)
        if plain and self.bonus and expression(self.bonus, any_value).constant is None:
            raise ValueError(f"A bonus to {min(plain)} must be a number, not dice")
        return self
