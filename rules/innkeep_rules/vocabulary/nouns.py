"""Powers and effects, each of which can hold the other, and the pools that they spend."""

from typing import Literal

from pydantic import Field

from innkeep_rules.kernel import Model
from innkeep_rules.rulesets.d20 import Ability

from .areas import Area, Light, Zone
from .automation import Label, automation
from .conditions import Condition
from .durations import Duration, Period
from .entries import Entry
from .formulas import Formula, Number
from .modifiers import Modifier
from .ops import Ops, Step
from .terms import (
    NOTHING,
    Activation,
    CreatureType,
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


class Pool(Model):
    """Anything that is spent and comes back: slots, uses, charges, hit dice, a cooldown."""

    name: Name = ""
    """What the sheet calls it."""
    max: Number = "1"
    """How many it holds."""
    recovers: Literal["turn", "short", "long", "never"] = "long"
    """When it comes back: each turn, on a Short or Long Rest, or never."""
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
    """Something that must hold, with the refusal if it does not."""

    when: Condition
    """What must hold."""
    says: str = Field(max_length=200)
    """The reason to give when it does not hold."""


class Forms(Model):
    """The creatures that a power's user may choose from."""

    types: Some[CreatureType] = ("beast",)
    """The creature types on offer."""
    max_size: Size = "gargantuan"
    """The largest size on offer."""
    max_cr: Number | None = None
    """The highest challenge rating, in quarters. Without it, the target's own level or rating."""


class Power(Entry):
    """Something that a creature does."""

    activation: Activation = "action"
    """What it takes in a turn. `attack` is one attack of the Attack action."""
    takes: Period | None = None
    """A casting time that is longer than a turn."""
    tags: Some[Id] = ()
    """Words for a `when` to find. With `sight`, its user must see the target. With `selective`, its
    area catches only enemies."""
    ability: Some[Ability] = ()
    """`mod` is the best of these. Spells use their caster's."""

    dc: int | None = Field(default=None, ge=1, le=40)
    """An item's own save DC, in place of its user's. Later saves against its effects use it too."""
    level: int | None = Field(default=None, ge=0, le=9)
    """Makes it a spell of this level. A cantrip's is 0."""
    school: School | None = None
    """A spell's school."""
    classes: Some[Id] = ()
    """The classes that have the spell on their lists."""
    guild_level: int = Field(default=1, ge=1, le=100)
    """The level from which a guild that lists it grants it."""
    ritual: bool = False
    """Whether it can be cast as a ritual."""
    concentration: bool = False
    """Whether it needs concentration. What it applies then ends with the concentration."""
    unaided_from: int | None = Field(default=None, ge=1, le=9)
    """The level of casting from which it needs no concentration."""
    duration: Duration | None = None
    """How long its effects last, unless the op or the effect gives a duration."""

    cast_at: int | None = Field(default=None, ge=0, le=9)
    """Cast at this level without a slot, as monsters and items do."""
    upcast: int = Field(default=0, ge=0, le=8)
    """Levels that may be added to `cast_at`, for one more of each cost."""
    cost: dict[Id, int] = NOTHING
    """What it spends from its user's pools, by their ids. `slots` is the lowest spell slot."""
    consumes: int = Field(default=0, ge=0)
    """The price in GP of components that it uses up, which a character pays from the purse."""
    movement: int = Field(default=0, ge=0)
    """Feet of movement that it spends."""
    uses: Pool | None = None
    """A pool of its own, from which each use spends one."""
    once_per_turn: bool = False
    """Whether it can be used only once in a turn."""

    target: Literal["enemy", "ally", "self"] = "enemy"
    """Whom it is for. With `ally`, an area catches only allies."""
    range: int = Field(default=5, ge=0)
    """In feet."""
    ranges: tuple[int, int, int, int] | None = None
    """Its range at each `tier`, if that grows."""
    long_range: int | None = None
    """In feet. Between `range` and this, an attack has Disadvantage."""
    from_zone: int | None = Field(default=None, ge=5)
    """On a map, it is aimed within this many feet of the middle of its effect's zone."""
    count: Number = "1"
    """How many targets it takes. In an area, the nearest are kept."""
    spread: int | None = Field(default=None, ge=5)
    """On a map, how far the other targets may be from the first."""
    area: Area | None = None
    """Its shape, such as `20-foot sphere`. It then takes any number of targets."""
    areas: dict[Id, Area] = NOTHING
    """In place of `area`, for some of its `choices`."""
    volley: Number | None = None
    """Darts or rays, shared out among the targets."""
    quota: Formula | None = None
    """It affects targets, the weakest first, while their Hit Points add up to no more than this."""
    requires: Some[Requirement] = ()
    """Conditions that must hold for it to be used."""
    choices: Some[Id] = ()
    """Options for its user to pick from."""
    usual: str = ""
    """The choice that is taken if none is given."""
    forms: Forms | None = None
    """Creatures for its user to pick from, as for Wild Shape."""
    amount: int = Field(default=0, ge=0)
    """Its user may type a number up to this as the choice. Without one, `amount` is this."""

    on: Some[Moment] = ()
    """The moments at which it is offered, which makes it a reaction in the wide sense."""
    when: Condition | None = None
    """At such a moment, it is legal only if this holds."""
    matters: Condition | None = None
    """When using it could change the outcome."""
    order: Order = "ask"
    """The standing order that it has until its player gives another with /char tactics."""

    clears: Id | None = None
    """Zones end if they count as this word and its area touches them."""
    ops: Ops = ()
    """What happens to each target."""
    leaves: "Effect | None" = None
    """Put on its user once, whoever the targets are. Its zone lies where the power was aimed."""

    @property
    def automation(self) -> Label:
        return automation(self)


class Effect(Entry):
    """Something that is true of a creature for a while, or for good."""

    kind: Literal["condition", "boon", "curse", "feature", "other"] = "other"
    """What sort of thing it is. A `curse` is what the op `remove = "curse"` ends."""
    modifiers: Some[Modifier] = ()
    """What it changes about its bearer."""
    triggers: Some[Trigger] = ()
    """What it does by itself."""
    powers: Table[Power] = NOTHING
    """What its bearer can do, by id."""
    pools: Table[Pool] = NOTHING
    """Uses or charges that its bearer has, by id."""
    zone: Zone | None = None
    """An area that lasts as long as it does."""
    light: Light | None = None
    """The light that it sheds."""
    includes: Some[Id] = ()
    """Effects that come and go with this one."""
    counts_as: Some[Id] = ()
    """Further words that `self.` and `target.` find on its bearer."""
    duration: Duration | None = None
    """How long it lasts, unless the op that applies it says."""
    every: Period = "3s"
    """How often its `tick` triggers run."""
    needs: Condition | None = None
    """It ends as soon as this stops holding."""
    levels: int = Field(default=1, ge=1, le=20)
    """How high it stacks, as Exhaustion does. Formulas know its level as `stacks`."""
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
