"""Ops: the things that can happen. Each is told apart by its first key."""

from typing import TYPE_CHECKING, Annotated, Any, Literal

from pydantic import Discriminator, Field, Tag

from innkeep_rules.kernel import Model
from innkeep_rules.rulesets.d20 import Ability

from .conditions import Condition
from .durations import Duration
from .formulas import Formula, Number
from .terms import DamageType, Heading, Id, Some

if TYPE_CHECKING:
    from .nouns import Effect


class Step(Model):
    """What all ops share."""

    when: Condition | None = None
    """It happens only if this holds."""
    to: Literal["target", "self", "source"] = "target"
    """Whom it happens to. The `source` is whoever caused the effect that it belongs to."""


class Attack(Step):
    """Make an attack roll."""

    attack: Literal["melee", "ranged"]
    """Which kind."""
    bonus: int | Number | None = None
    """A stat block's whole bonus. Without it, the power's ability and proficiency are added."""
    proficient: bool = True
    """Whether the proficiency bonus is added, where there is no `bonus`."""
    remote: bool = False
    """Something else strikes for the actor, who does not close in."""
    hit: "Ops" = ()
    """What happens on a hit."""


class Save(Step):
    """The target makes a saving throw."""

    save: Some[Ability] = Field(min_length=1)
    """The target uses the best of these."""
    dc: Number = "dc"
    """Without it, the power's."""
    advantage: Condition | None = None
    """The save has Advantage if this holds."""
    disadvantage: Condition | None = None
    """The save has Disadvantage if this holds."""
    willing: bool = False
    """Whether the actor's allies fail it by choice."""
    against: Some[Id] = ()
    """Conditions that it avoids or ends, beside those that its ops show."""
    half: "Ops" = ()
    """Happens either way, with damage halved on a success."""
    fail: "Ops" = ()
    """What happens on a failure."""
    success: "Ops" = ()
    """What happens on a success."""


class Check(Step):
    """Someone makes an ability check."""

    check: Some[str] = Field(min_length=1)
    """Skills or abilities, or `spellcasting` for the power's. The roller uses the best of them."""
    dc: Number = "dc"
    """With 0 it has none, and the GM reads the total."""
    versus: Some[str] = ()
    """In place of a DC, the other party rolls the best of these, and wins a tie."""
    roller: Literal["actor", "target"] = "actor"
    """Who makes it."""
    fail: "Ops" = ()
    """What happens on a failure."""
    success: "Ops" = ()
    """What happens on a success."""


class Roll(Step):
    """Roll dice for the table to see."""

    roll: Formula
    """The dice."""
    then: "Ops" = ()
    """Ops that follow, and know the result as `total`."""


class If(Step):
    """Do one thing or another."""

    condition: Condition = Field(alias="if")
    """What decides it."""
    then: "Ops" = ()
    """What happens if it holds."""
    otherwise: "Ops" = Field(default=(), alias="else")
    """What happens if it does not."""


class Each(Step):
    """Do something to each of several creatures."""

    each: Literal["near_enemy", "other_near_enemy", "creature", "other"]
    """Which ones. `creature` is all who live, and `other` is all but the actor."""
    feet: int | None = Field(default=None, ge=5)
    """Leaves out those who are further off, or behind a wall."""
    among: Condition | None = None
    """Only those of which this holds."""
    limit: int = Field(default=100, ge=1)
    """The most creatures."""
    random: bool = False
    """Whether it is for only one of them, whom a die picks."""
    ops: "Ops"
    """What happens to each."""


class Choose(Step):
    """Act on what the power's user chose."""

    choose: dict[Id, "Ops"]
    """What each of the power's `choices` does."""


class Damage(Step):
    """Deal damage. Damage ops that follow one another land as one blow."""

    damage: Formula
    """How much."""
    type: DamageType | None = None
    """Without one, the type of the attack that set this off, or the effect's choice."""
    then: "Ops" = ()
    """These follow if any damage of this type is taken. They know the amount as `damage`, and how
    many dice repeat a face as `matches`."""
    bursts: Number | None = None
    """The most dice to add, one for each that shows its highest face."""
    unresisted: bool = False
    """Whether it ignores Resistance and Immunity."""


class Fall(Step):
    """The target falls."""

    fall: Number
    """In feet."""


class Heal(Step):
    """Restore Hit Points."""

    heal: Formula
    """How many."""
    temporary: bool = False
    """Whether they are Temporary Hit Points."""
    pool: Id | None = None
    """One of the actor's, which pays for each Hit Point that is restored."""


class Become(Step):
    """Change whether the target lives."""

    become: Literal["stable", "dead", "alive", "gone", "preserved"]
    """What is `gone` has left the world for good, as a banished Fiend has. For the `preserved`,
    the power's duration does not count as time dead."""


class Apply(Step):
    """Put an effect on the target."""

    apply: "Id | Effect"
    """An effect's id, or an effect written in place."""
    duration: Duration | None = None
    """Without one, the effect's own, else the power's."""
    amount: Formula | None = None
    """Rolled now, and known to the effect as `amount`."""
    adds: bool = False
    """Whether `amount` adds to that of the copy that it renews."""
    most: Number | None = None
    """Nothing happens if this many other creatures have the effect from the actor."""
    form: Id | None = None
    """The monster that an effect with a `shape` turns its bearer into, in place of a choice."""
    outlasts: bool = False
    """Whether it stays when the spell or effect that applied it ends."""


class Remove(Step):
    """End effects on the target."""

    remove: Id
    """An effect's id; `this` for the one whose trigger or power is running; `curse`; or a word
    that effects count as."""
    levels: Number | None = None
    """How many levels to take from an effect that stacks."""
    limit: int | None = Field(default=None, ge=1)
    """The most effects to end, oldest first."""
    among: Condition | None = None
    """Only those of which this holds, as in `source.fiend`."""


class Switch(Step):
    """Change the choice that an effect was made with."""

    switch: Literal["this"]
    """The effect that grants this power takes the power's choice as its own."""


class Drop(Step):
    """The target drops what it holds."""

    drop: Literal["held", "weapon"]
    """What is equipped in the hands. With `weapon`, empty hands hold the best weapon."""


class Corrode(Step):
    """Damage gear. Magic gear is safe."""

    corrode: Literal["armor", "metal", "weapon", "ammunition"]
    """Nonmagical gear: the armor worn; metal armor or else a metal weapon; or the weapon or the
    ammunition of the blow that is being answered."""


class Mend(Step):
    """Repair gear."""

    mend: Literal["gear"]
    """The most corroded item is made whole."""


class Dispel(Step):
    """End spells on the target."""

    dispel: Number
    """Ongoing spells up to this level end. Each higher one takes a check."""


class Rest(Step):
    """Give the target a rest."""

    rest: Literal["short"]
    """Its benefits come at once, and no time passes."""


class Resource(Step):
    """Spend from a pool, or restore it."""

    resource: Id
    """A pool, or `slots` for as many levels of spell slots."""
    change: Formula
    """How much to add. A negative number spends."""
    up_to: bool = False
    """Whether it raises what is left to this number, and does not add to it."""


class Move(Step):
    """Move a creature or a zone."""

    move: Literal[
        "push", "pull", "flee", "march", "leap", "teleport", "dash", "approach", "zone", "drift",
        "beside", "swap", "blink", "throw",
    ]  # fmt: skip
    """`push` and `pull` move the target straight from or to the actor, or the area's centre. With
    `flee` it runs from the actor and provokes, with `march` it follows `heading`, and with `dash`
    it gains movement. `leap`, `teleport` and `throw` take it to the square aimed at; with none, a
    teleport goes far from enemies and a throw pushes. With `approach` the actor walks to the
    target, with `blink` it teleports there, and with `swap` they change places. `zone` moves this
    effect's zone to the aim, `beside` to the target, and `drift` away from its bearer."""
    feet: Number | None = None
    """Without it, Speed for `dash`, `flee` and `march`, and otherwise 5. `approach` walks only
    with it."""
    heading: Heading | None = None
    """For `march` and `drift`. Without it, the choice, if that is one."""
    square: Id | None = None
    """For a trap's teleport, where it leads."""


class Use(Step):
    """Use another power."""

    use: Id
    """Another of the actor's powers, at no cost in actions, though a Reaction is spent. `melee` is
    its best melee attack, and `again` is the power that set this one off. `lent` is the target's
    own power with that tag, which is then aimed at the actor."""
    times: int = Field(default=1, ge=1, le=20)
    """How often."""
    tags: Some[Id] = ()
    """Words for a `when` to find during that use."""


class Amend(Step):
    """Change the roll, blow or spell that a trigger interrupted. A `retry` has Advantage."""

    amend: Literal[
        "damage", "halve", "reduce", "roll", "reroll", "retry", "succeed", "fail", "survive",
        "cancel", "fizzle", "spare", "redirect",
    ]  # fmt: skip
    """What to do to it. With `spare` the attack or spell passes the bearer by, and with `redirect`
    it goes to the target instead."""
    add: Formula = "0"
    """The amount, for `damage`, `reduce` and `roll`."""
    type: DamageType | None = None
    """The type of added damage."""


class Spawn(Step):
    """Bring in creatures."""

    spawn: Id
    """A summon or a monster, which takes the actor's side."""
    count: Number = "1"
    """How many."""
    duration: Duration | None = None
    """How long they stay."""
    most: int | None = Field(default=None, ge=1)
    """The most summons that the actor may then have."""
    own_initiative: bool = False
    """Otherwise its turn comes right after the actor's."""
    only: Id | None = None
    """It replaces the actor's earlier summons that have the same word here."""
    square: Id | None = None
    """Where a trap's monsters come in."""


class Reveal(Step):
    """Lift the fog."""

    reveal: str = Field(max_length=200)
    """Squares to lift the fog from, as in `B2, D4:F6`."""


class Alert(Step):
    """Leave a message in the GMs' inbox."""

    alert: str = Field(max_length=500)
    """Its text, which is for the GMs alone."""


class Narrate(Step):
    """Show words on the card."""

    narrate: str = Field(max_length=300)
    """The words."""


_KEYS = tuple(op.__name__.lower() for op in Step.__subclasses__())


def _key(op: Any) -> str | None:
    if isinstance(op, dict):
        return next((key for key in op if key in _KEYS), None)
    return type(op).__name__.lower()


Op = Annotated[
    Annotated[Attack, Tag("attack")]
    | Annotated[Save, Tag("save")]
    | Annotated[Check, Tag("check")]
    | Annotated[Roll, Tag("roll")]
    | Annotated[If, Tag("if")]
    | Annotated[Each, Tag("each")]
    | Annotated[Choose, Tag("choose")]
    | Annotated[Damage, Tag("damage")]
    | Annotated[Heal, Tag("heal")]
    | Annotated[Become, Tag("become")]
    | Annotated[Apply, Tag("apply")]
    | Annotated[Remove, Tag("remove")]
    | Annotated[Fall, Tag("fall")]
    | Annotated[Switch, Tag("switch")]
    | Annotated[Drop, Tag("drop")]
    | Annotated[Corrode, Tag("corrode")]
    | Annotated[Mend, Tag("mend")]
    | Annotated[Dispel, Tag("dispel")]
    | Annotated[Rest, Tag("rest")]
    | Annotated[Resource, Tag("resource")]
    | Annotated[Move, Tag("move")]
    | Annotated[Use, Tag("use")]
    | Annotated[Amend, Tag("amend")]
    | Annotated[Spawn, Tag("spawn")]
    | Annotated[Reveal, Tag("reveal")]
    | Annotated[Alert, Tag("alert")]
    | Annotated[Narrate, Tag("narrate")],
    Discriminator(
        _key,
        custom_error_type="op",
        custom_error_message=f"An op needs one of these keys: {', '.join(_KEYS)}",
    ),
]
Ops = Some[Op]
