"""Areas of effect, as in `20-foot sphere`, and the zones and lights that last."""

import re
from functools import lru_cache
from typing import TYPE_CHECKING, Annotated, Literal, NamedTuple, Self

from pydantic import AfterValidator, Field, model_validator

from innkeep_rules.kernel import Model

from .conditions import Condition
from .formulas import Formula, any_value, fill_braces
from .terms import Id, Some
from .triggers import Trigger

if TYPE_CHECKING:
    from .nouns import Effect

Form = Literal["sphere", "cube", "cone", "line", "wall", "ring", "emanation"]

_FORMS: dict[str, Form] = {
    "sphere": "sphere", "cylinder": "sphere", "circle": "sphere", "cube": "cube", "square": "cube",
    "cone": "cone", "line": "line", "wall": "wall", "ring": "ring",
    "emanation": "emanation",
}  # fmt: skip
_AREA = re.compile(r"(\d{1,5})-foot (\w+)(?:, (\d{1,3}) feet (wide|beyond|before))?( from self)?")
_MOMENTS = frozenset({"applied", "enter", "leave", "step", "turn_start", "turn_end"})


class Shape(NamedTuple):
    form: Form
    feet: int
    """The radius, side or length, or a ring's diameter."""
    width: int = 5
    from_self: bool = False
    """Whether it starts at its user, as a cone, a line and an emanation always do."""
    spill: int = 0
    """Feet that it takes in beyond a wall or outside a ring or, if negative, on the near side."""

    @property
    def surrounds(self) -> bool:
        """Whether it lies all round its user, and so takes no aim."""
        return self.from_self and self.form in ("emanation", "sphere")


@lru_cache(maxsize=1024)
def read_area(text: str) -> Shape | None:
    """None for an area that is only described, whose user names those in it."""
    if not text[:1].isdigit():
        return None
    match = _AREA.fullmatch(text.lower())
    if not match or match[2] not in _FORMS:
        raise ValueError(f"Write an area as in “20-foot sphere”, with {', '.join(_FORMS)}")
    form = _FORMS[match[2]]
    from_self = bool(match[5]) or form in ("cone", "line", "emanation")
    extra = {match[4]: int(match[3] or 0)}
    spill = extra.get("beyond", 0) - extra.get("before", 0)
    return Shape(form, int(match[1]), extra.get("wide", 5), from_self, spill)


def _checked(text: str) -> str:
    read_area(fill_braces(text, any_value))
    return text


Area = Annotated[str, Field(max_length=60), AfterValidator(_checked)]


class Light(Model):
    """It shines from its effect's bearer or, if the effect has a zone, from the middle of that."""

    bright: int = Field(default=0, ge=0, le=500)
    """Feet of Bright Light."""
    dim: int = Field(default=0, ge=0, le=500)
    """Feet of Dim Light beyond that."""
    sun: bool = False
    """Whether it is sunlight."""
    when: Condition | None = None
    """It shines only while this holds."""
    dispels: int | None = Field(default=None, ge=0, le=9)
    """The highest level of spell whose darkness it ends where they meet."""


class Zone(Model):
    """An area that lasts as long as its effect. An emanation follows the bearer: it is an aura."""

    area: Area | None = None
    """Its shape. Without one, that of the power which leaves it."""
    areas: dict[Id, Area] = {}
    """In place of `area`, for some choices of that power."""
    affects: Literal["all", "others", "allies", "enemies"] = "all"
    """Whom it works on. The bearer is one of its own allies."""
    when: Condition | None = None
    """It lapses while this does not hold of the bearer."""
    inside: "Id | Effect | None" = None
    """An effect that creatures have while they are in it."""
    amount: Formula | None = None
    """Worked out for the bearer, and known to that effect as `amount`."""
    triggers: Some[Trigger] = ()
    """The bearer is the actor, and the creature in the area is the target."""
    cost: int = Field(default=1, ge=1, le=4)
    """Feet of movement for each foot in it. 2 is Difficult Terrain."""
    blocks: Some[Literal["movement", "entry", "exit", "approach", "sight", "light"]] = ()
    """What it stops. `sight` is for fog, and `light` for magical darkness, which Truesight
    pierces."""
    bars: Condition | None = None
    """Only creatures of which this holds are blocked, or pay its cost."""
    wind: bool = False
    """It blows from its bearer, wherever they go, and coming closer in it costs double."""
    tether: int | None = Field(default=None, ge=5)
    """It ends if its bearer is more than this many feet from its middle."""
    cover: Literal["half", "three-quarters", "total"] | None = None
    """The cover that it gives against lines through it."""
    dispels: int | None = Field(default=None, ge=0, le=9)
    """The highest level of spell whose light it ends where they meet."""

    @model_validator(mode="after")
    def _has_moments_of_an_area(self) -> Self:
        if other := {moment for each in self.triggers for moment in each.on} - _MOMENTS:
            raise ValueError(f"A zone has no {min(other)}; use {', '.join(sorted(_MOMENTS))}")
        return self
