"""The intent behind /attack, /cast, /use and their buttons."""

from collections.abc import Callable, Mapping
from typing import Literal

from pydantic import Field

from innkeep_rules.grid import Square
from innkeep_rules.kernel import Event, Refused, Signal, Turn, choose
from innkeep_rules.systems import creatures, scenes, stats, turns
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.systems.stats import Grant
from innkeep_rules.vocabulary import Power

from .aiming import Blast, going
from .choosing import options_of, with_choice
from .closing import launch
from .planning import Plan, plan
from .ranking import at_will_attacks, is_attack, is_ranged
from .state import system
from .targeting import Aimed, Untargeted, take_aim

Kind = Literal["attack", "spell", "power", "reaction"]

_KINDS: dict[Kind, Callable[[Power], bool]] = {
    "attack": lambda power: is_attack(power) and not power.on,
    "spell": lambda power: power.level is not None,
    "power": lambda _: True,
    "reaction": lambda power: bool(power.on),
}


class Act(turns.Acting):
    power: str = ""
    """Without one, the best attack that can be made."""
    kind: Kind = "attack"
    targets: tuple[str, ...] = Field(default=(), max_length=100)
    level: int | None = None
    choice: str = ""
    distance: int | None = Field(default=None, ge=0)
    tags: tuple[Literal["advantage", "disadvantage", "nonlethal", "ritual", "ready"], ...] = ()
    end_turn: bool = False
    preview: bool | None = None
    """Whether to show where it would land. Unasked, that is if it catches an ally or nobody."""


class AimPreviewed(Event):
    journalled = False

    intent: Act
    name: str
    aim: tuple[Square, ...]
    squares: tuple[Square, ...]
    caught: tuple[Creature, ...]
    allies: tuple[Creature, ...]
    """Those of them that it would harm."""
    passengers: tuple[Creature, ...]
    wasted: bool
    objection: str | None


class TargetWanted(Signal):
    """A member named a power and no target, and can be asked for one."""

    actor: str
    intent: Act


def powers_of(turn: Turn, creature: str, kind: Kind) -> Mapping[str, Grant]:
    """A creature's powers of one kind, by name."""
    return _by_name(stats.profile(turn, creature), kind)


@stats.per_powers
def _by_name(known: stats.Profile, kind: Kind) -> dict[str, Grant]:
    named: dict[str, Grant] = {}
    for grant in known.powers.values():
        if _KINDS[kind](grant.power):
            name = grant.power.name
            named[f"{name} ({grant.origin.name})" if name in named else name] = grant
    return named


def find_power(turn: Turn, creature: str, typed: str, kind: Kind) -> Grant:
    grant = stats.profile(turn, creature).powers.get(typed)
    if grant and _KINDS[kind](grant.power):
        return grant
    name = turn.get(Creature, creature).name
    return choose(typed, powers_of(turn, creature, kind), f"{kind} of {name}'s")


@system.handles
def act(turn: Turn, intent: Act) -> None:
    actor = turns.claim(turn, intent, only_looking=True)
    try:
        planned, blast = work_out(turn, actor.id, intent)
    except Untargeted:
        # The card that asks would lose these.
        if not intent.power or intent.tags or intent.choice or intent.end_turn or intent.override:
            raise
        turn.notify(TargetWanted(actor.id, intent))
        return
    if intent.preview and not blast:
        raise Refused(
            f"Only an area or a teleport on a map has a preview, not {planned.power.name}. "
            "Leave out preview."
        )
    if blast and intent.preview is not False:
        preview = _preview(turn, intent, planned, blast)
        unasked = not (planned.objection or intent.override)
        if intent.preview or (unasked and (preview.allies or preview.wasted)):
            turn.emit(preview)
            return
    turns.use_up_card(turn, intent)
    turns.limit(turn, planned.objection)
    launch(turn, planned, end_turn=intent.end_turn)


def work_out(turn: Turn, actor: str, intent: Act) -> Aimed:
    """The plan for an act, whoever is asking. Nothing is changed."""
    best = None
    for grant in _candidates(turn, actor, intent):
        aimed = _aim(turn, actor, grant, intent)
        if not aimed.plan.objection:
            return aimed
        best = best or aimed
    if best is None:
        name = turn.get(Creature, actor).name
        raise Refused(f"{name} has no attack. /play shows what they can do.")
    return best


def _candidates(turn: Turn, actor: str, intent: Act) -> list[Grant]:
    if intent.power:
        grants = [find_power(turn, actor, intent.power, intent.kind)]
    else:
        grants = at_will_attacks(turn, actor)
    if "nonlethal" in intent.tags:
        grants = [
            grant for grant in grants if not is_ranged(grant.power) and is_attack(grant.power)
        ]
        if not grants:
            raise Refused("Only a melee attack can knock out. Name a melee weapon, or none.")
    return grants


def _aim(turn: Turn, actor: str, grant: Grant, intent: Act) -> Aimed:
    power = grant.power
    if power.on:
        raise Refused(f"{power.name} is offered at the moment it can be used. See /char tactics.")
    if "ritual" in intent.tags and not power.ritual:
        raise Refused(f"{power.name} cannot be cast as a ritual. Leave out ritual.")
    if "ready" in intent.tags and power.activation not in ("action", "attack"):
        raise Refused(
            f"Only what takes an action can be readied, not {power.name}. Leave out ready."
        )

    def planner(targets: list[str], aimed: bool) -> Plan:
        tags, level, feet = frozenset(intent.tags), intent.level, intent.distance
        made = plan(turn, actor, grant, targets, level=level, tags=tags, distance=feet, aimed=aimed)
        return with_choice(turn, made, intent.choice)

    if "ready" in intent.tags:
        return Aimed(planner([actor], True))
    return take_aim(turn, actor, power, intent.targets, planner, trying=bool(intent.preview))


def _preview(turn: Turn, intent: Act, planned: Plan, blast: Blast) -> AimPreviewed:
    power, me = planned.power, planned.context.actor
    seen = {each.id: each for each in scenes.in_view(turn)}
    caught = [seen[each] for each in blast.caught if each in seen]
    zone = power.leaves and power.leaves.zone
    harms = power.target == "enemy" and (power.ops or (zone and zone.affects in ("all", "others")))
    settled = {"actor": me, "power": planned.context.power, "kind": "power"}
    return AimPreviewed(
        intent=intent.but(choice=_key_of(turn, planned), **settled),
        name=power.name,
        aim=blast.aim,
        squares=blast.squares,
        caught=tuple(caught),
        passengers=tuple(seen[each] for each in planned.targets if going(power) and each != me),
        allies=tuple(each for each in caught if harms and creatures.same_side(turn, me, each.id)),
        wasted=bool(power.area and not (caught or power.leaves or going(power))),
        objection=planned.objection,
    )


def _key_of(turn: Turn, planned: Plan) -> str:
    """A form is carried by its name, which a button's id cannot be trusted to hold."""
    choice = planned.context.choice
    return options_of(turn, planned.power).get(choice, choice)
