"""Powers and effects, and the modifiers and pools that they are made of."""

import re
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from innkeep_rules.kernel import Model
from innkeep_rules.rulesets.d20 import ABILITIES, Ability

from .areas import Area, Light, Zone
from .automation import Label, automation
from .conditions import Condition
from .durations import Duration, Period
from .formulas import Formula, Number, any_value, expression, names_in
from .ops import Ops, Step
from .terms import (
    UNROLLED,
    Activation,
    CreatureType,
    Grant,
    Id,
    Moment,
    Name,
    Order,
    School,
    Size,
    Some,
    Table,
)
from .triggers import Trigger

_PASSING = frozenset(
    {"hp", "max_hp", "temp_hp", "speed", "dead_for", "distance", "source_distance"}
)
_UNCONDITIONAL = frozenset({"proficiency", "size", "max_hp", "dc", *ABILITIES.values()})
_BY_LEVEL = re.compile(r"stacks >= \d+")

LONGEST_CREDIT = 1500
LONGEST_PARAGRAPH = 1000

_Words = Annotated[str, Field(max_length=LONGEST_PARAGRAPH)]


class Excerpt(Model):
    """An entry as a book prints it."""

    credit: str = Field(max_length=LONGEST_CREDIT)
    text: tuple[tuple[_Words, _Words], ...] = ()
    """Paragraphs, each after its heading. Either may be empty."""


class Entry(Model):
    """What every piece of content says about itself."""

    name: Name = ""
    description: str = Field(default="", max_length=1000)
    page: int | None = None
    excerpt: Excerpt | None = None
    note: str = Field(default="", max_length=300)
    """What is left to the table. An entry with a note is never called automated."""


class Modifier(Model):
    """One change to one or more stats."""

    stat: Some[Id] = Field(min_length=1)
    base: Number | None = None
    bonus: Formula | None = None
    floor: Number | None = None
    scale: float | None = Field(default=None, ge=0, le=100)
    cap: Number | None = None
    grant: Grant | None = None
    when: Condition | None = None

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
            raise ValueError("A modifier of a score, size, max_hp or dc cannot have a `when`")
        plain = UNROLLED.intersection(self.stat)
        if plain and self.bonus and expression(self.bonus, any_value).constant is None:
            raise ValueError(f"A bonus to {min(plain)} must be a number, not dice")
        return self


class Pool(Model):
    """Anything that is spent and comes back: slots, uses, charges, hit dice, a cooldown."""

    name: Name = ""
    max: Number = "1"
    recovers: Literal["turn", "short", "long", "never"] = "long"
    regain: Formula | None = None
    """How much comes back then, if not all."""
    short_rest: int = Field(default=0, ge=0)
    """How much a short rest gives back to a pool that otherwise needs a long one."""
    recharge: int | None = Field(default=None, ge=2, le=6)
    """It also refills on this or more on a d6, at the start of its owner's turn."""
    cooldown: Period | None = None
    """One comes back each time this much world time has passed."""
    refills: Period | None = None
    """It comes back steadily outside fights, from empty to full in this much world time."""
    slot: int = Field(default=0, ge=0, le=9)
    """The spell level that it pays for."""


class Requirement(Model):
    when: Condition
    says: str = Field(max_length=200)
    """The reason to give when it does not hold."""


class Forms(Model):
    """The creatures that a power's user may choose from."""

    types: Some[CreatureType] = ("beast",)
    max_size: Size = "gargantuan"
    max_cr: Number | None = None
    """In quarters. Without it, the target's own level or challenge rating."""


class Power(Entry):
    """Something that a creature does."""

    activation: Activation = "action"
    takes: Period | None = None
    """A casting time that is longer than a turn."""
    tags: Some[Id] = ()
    ability: Some[Ability] = ()
    """`mod` is the best of these. Spells use their caster's."""

    dc: int | None = Field(default=None, ge=1, le=40)
    """An item's own save DC, in place of its user's."""
    level: int | None = Field(default=None, ge=0, le=9)
    """Makes it a spell."""
    school: School | None = None
    classes: Some[Id] = ()
    guild_level: int = Field(default=1, ge=1, le=100)
    """The level from which a guild that lists it grants it."""
    ritual: bool = False
    concentration: bool = False
    unaided_from: int | None = Field(default=None, ge=1, le=9)
    """The level of casting from which it needs no concentration."""
    duration: Duration | None = None

    cast_at: int | None = Field(default=None, ge=0, le=9)
    """Cast at this level without a slot, as monsters and items do."""
    upcast: int = Field(default=0, ge=0, le=8)
    """Levels that may be added to `cast_at`, for one more of each cost."""
    cost: dict[Id, int] = {}
    consumes: int = Field(default=0, ge=0)
    """The price in GP of components that it uses up, which a character pays from the purse."""
    movement: int = Field(default=0, ge=0)
    """Feet of movement that it spends."""
    uses: Pool | None = None
    once_per_turn: bool = False

    target: Literal["enemy", "ally", "self"] = "enemy"
    range: int = Field(default=5, ge=0)
    ranges: tuple[int, int, int, int] | None = None
    """Its range at each `tier`, if that grows."""
    long_range: int | None = None
    from_zone: int | None = Field(default=None, ge=5)
    """On a map, it is aimed within this many feet of the middle of its effect's zone."""
    count: Number = "1"
    spread: int | None = Field(default=None, ge=5)
    """On a map, how far the other targets may be from the first."""
    area: Area | None = None
    areas: dict[Id, Area] = {}
    """In place of `area`, for some of its `choices`."""
    volley: Number | None = None
    """Darts or rays, shared out among the targets."""
    quota: Formula | None = None
    """It affects targets, the weakest first, while their Hit Points add up to no more than this."""
    requires: Some[Requirement] = ()
    choices: Some[Id] = ()
    usual: str = ""
    """The choice that is taken if none is given."""
    forms: Forms | None = None
    amount: int = Field(default=0, ge=0)
    """Its user may type a number up to this as the choice. Without one, `amount` is this."""

    on: Some[Moment] = ()
    """The moments at which it is offered, which makes it a reaction in the wide sense."""
    when: Condition | None = None
    matters: Condition | None = None
    """When using it could change the outcome."""
    order: Order = "ask"

    clears: Id | None = None
    """Zones end if they count as this word and its area touches them."""
    ops: Ops = ()
    leaves: "Effect | None" = None
    """Put on its user once, whoever the targets are. Its zone lies where the power was aimed."""

    @property
    def automation(self) -> Label:
        return automation(self)


class Effect(Entry):
    """Something that is true of a creature for a while, or for good."""

    kind: Literal["condition", "boon", "curse", "feature", "other"] = "other"
    modifiers: Some[Modifier] = ()
    triggers: Some[Trigger] = ()
    powers: Table[Power] = {}
    pools: Table[Pool] = {}
    zone: Zone | None = None
    light: Light | None = None
    includes: Some[Id] = ()
    """Effects that come and go with this one."""
    counts_as: Some[Id] = ()
    """Further words that `self.` and `target.` find on its bearer."""
    duration: Duration | None = None
    every: Period = "3s"
    """How often its `tick` triggers run."""
    needs: Condition | None = None
    """It ends as soon as this stops holding."""
    levels: int = Field(default=1, ge=1, le=20)
    per_source: bool = False
    """Whether copies from different creatures all work, and not only the strongest."""
    shape: Literal["whole", "body"] | None = None
    """The bearer takes the chosen form. With `body` it keeps its mind, skills and features."""
    quiet: bool = False
    """Bookkeeping for another effect, which cards leave out."""
    managed: bool = False
    """Only the rules apply and remove it, so it is not offered to GMs."""


_UNFINISHED: list[type[Model]] = [*Step.__subclasses__(), Trigger, Zone, Power]
for _model in _UNFINISHED:  # They refer to Effect, which only now exists.
    _model.model_rebuild()
