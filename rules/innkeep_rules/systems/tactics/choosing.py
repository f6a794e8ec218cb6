"""The best thing that a creature can do now, and at whom."""

from collections import Counter
from typing import NamedTuple

from innkeep_rules.kernel import Turn
from innkeep_rules.systems import creatures, fights, pools, positions, powers, stats, vitals
from innkeep_rules.systems.powers import Plan
from innkeep_rules.systems.stats import Grant
from innkeep_rules.vocabulary import Power, number

from .weighing import Scales, foes_in_play, heals

CAUGHT_IN_AN_AREA = 2
"""With no map."""
_CONSIDERED = 3
_CUNNING = 10
"""The Intelligence from which it looks past the nearest enemy for a better mark."""
_EAGERNESS = 1.25
"""For a power that recharges, which it cannot do while it is held back."""
_FOCUS = 1.5
"""How much more a blow is worth to a character when its target is nearly dead."""
_PER_SLOT_LEVEL = 1.5
"""What a character, who has the rest of the day to think of, wants for a spell slot."""


class Option(NamedTuple):
    worth: float
    plan: Plan


class _Hope(NamedTuple):
    """A power and some likely targets, which it may turn out not to reach."""

    grant: Grant
    plan: Plan
    targets: list[str]


def foes_by_nearness(turn: Turn, me: str) -> list[str]:
    """Of equals, the least beset comes first. Only a monster hunts one who is hiding."""
    unseen = positions.unseen(turn) if turn.get(creatures.Creature, me).owner else ()
    known = [foe for foe in foes_in_play(turn, me) if foe not in unseen]
    foes = [foe for foe in known if not positions.is_hiding(turn, foe)]
    feet = positions.distances(turn, me, foes or known or _regenerating(turn, me))
    nearest = sorted(feet, key=feet.__getitem__)[: 4 * _CONSIDERED]
    tied = Counter(feet[foe] for foe in nearest)
    beset = {foe: len(positions.neighbours(turn, foe)) for foe in nearest if tied[feet[foe]] > 1}
    return sorted(nearest, key=lambda foe: (feet[foe], beset.get(foe, 0)))


def _regenerating(turn: Turn, me: str) -> list[str]:
    """The enemies at 0 Hit Points that will be up again."""
    if not turn.get(creatures.Creature, me).owner:
        return []
    monsters = fights.lineup(turn, turn.scene).monsters
    down = [each for each in monsters if vitals.health(turn, each).word == "down"]
    down = [each for each in down if "knocked-out" not in stats.profile(turn, each).tags]
    unseen = positions.unseen_among(turn, down)
    return [each for each in down if each not in unseen]


def best_plan(turn: Turn, me: str, grants: list[Grant], foes: list[str]) -> Plan | None:
    """One that is not cunning looks past the nearest enemy only if it can do nothing else."""
    hurt = _hurt_allies(turn, me) if any(grant.power.target == "ally" for grant in grants) else []
    marks, is_dim = _marks(turn, me, foes), stats.profile(turn, me).value("intelligence") < _CUNNING
    first: list[_Hope] = []
    fallbacks: list[_Hope] = []
    for grant in grants:
        if not (usable := _usable(turn, me, grant)):
            continue
        for targets in _likely_targets(turn, usable, foes, marks, hurt):
            is_past = is_dim and usable.power.target == "enemy" and foes[0] not in targets
            (fallbacks if is_past else first).append(_Hope(grant, usable, targets))
    return _best_of(turn, first) or _best_of(turn, fallbacks)


def _best_of(turn: Turn, hopes: list[_Hope]) -> Plan | None:
    """Aiming and finding a way are dear, so they are done only for what could still be the best."""
    weighed = [(_worth(turn, hope.plan, hope.targets), hope) for hope in hopes]
    weighed.sort(key=lambda pair: -pair[0])
    best, most = None, 0.0
    for worth, hope in weighed:
        if worth <= most:
            break
        found = _made_real(turn, hope, worth)
        if found and found.worth > most:
            most, best = found
    return best


def _usable(turn: Turn, me: str, grant: Grant) -> Plan | None:
    planned = powers.plan(turn, me, grant, [me], aimed=False)
    if planned.objection or _is_kept_for_healing(turn, planned):
        return None
    return _with_a_choice(planned)


def _is_kept_for_healing(turn: Turn, planned: Plan) -> bool:
    """A character who could raise a fallen friend spends their last slot on nothing else."""
    me = planned.context.actor
    if not (planned.slot and turn.get(creatures.Creature, me).is_character) or heals(planned.power):
        return False
    known = stats.profile(turn, me)
    slots = sum(pools.left(turn, me, pool) for pool, (rule, _) in known.pools.items() if rule.slot)
    if slots > 1 or len(fights.standing(turn, monsters=False)) < 2:
        return False
    spells = (grant.power for grant in known.powers.values() if grant.power.level)
    return any(heals(spell) and powers.slot_levels(turn, me, spell) for spell in spells)


def _with_a_choice(planned: Plan) -> Plan:
    power = planned.power
    choice = power.usual or next(iter(power.choices), "")
    return planned.but(context=planned.context.but(choice=choice)) if choice else planned


def _likely_targets(
    turn: Turn, planned: Plan, foes: list[str], marks: list[str], hurt: list[str]
) -> list[list[str]]:
    power, me = planned.power, planned.context.actor
    if power.target == "self":
        return [[me]]
    if power.target == "ally":
        return [hurt] if power.area and hurt else [[each] for each in hurt[:_CONSIDERED] or [me]]
    if power.area:
        return [foes[: 2 * _CONSIDERED if positions.space_of(turn, me) else CAUGHT_IN_AN_AREA]]
    if (count := number(power.count, stats.scope(turn, me, planned.context))) > 1:
        return [foes[:count], foes[:1]]
    return [[foe] for foe in marks]


def _marks(turn: Turn, me: str, foes: list[str]) -> list[str]:
    """The few that are worth weighing a single blow against."""
    near = positions.near_enemies(turn, me)
    marks = [foe for foe in foes if foe in near] or foes
    if not turn.get(creatures.Creature, me).owner:
        return marks[:_CONSIDERED]
    weakest = min(marks, key=lambda foe: vitals.health(turn, foe).hp or 0)
    return list(dict.fromkeys((*marks[: _CONSIDERED - 1], weakest, *_regenerating(turn, me)[:1])))


def _hurt_allies(turn: Turn, me: str) -> list[str]:
    both = fights.lineup(turn, turn.scene)
    side = both.party if turn.get(creatures.Creature, me).owner else both.monsters
    return [each for each in side if vitals.health(turn, each).word in ("bloodied", "down")]


def _worth(turn: Turn, planned: Plan, targets: list[str]) -> float:
    power, context, me = planned.power, planned.context, planned.context.actor
    times = number(power.volley, stats.scope(turn, me, context)) if power.volley else 1
    if power.activation == "attack":
        times *= max(1, stats.read(turn, me, ("attacks",), planned.context).value)
    worth = 0.0
    for target in targets:
        each = times * Scales(turn, context.but(target=target)).of_power(power)
        worth += _up_to_a_kill(turn, me, target, each)
    is_thrifty = planned.slot and stats.profile(turn, me).block.level
    thrift = _PER_SLOT_LEVEL * context.values["slot"] if is_thrifty else 0
    return worth * (_EAGERNESS if power.uses and power.uses.recharge else 1) - thrift


def _up_to_a_kill(turn: Turn, me: str, target: str, worth: float) -> float:
    """Damage past a creature's last Hit Point counts for little. Characters finish off the weak."""
    if creatures.same_side(turn, me, target):
        return worth
    health = vitals.health(turn, target)
    hp, most = health.hp or 0, health.max or 1
    dealt = worth if worth <= hp else hp + (worth - hp) / 4
    return (
        dealt * (1 + _FOCUS * (1 - hp / most)) if turn.get(creatures.Creature, me).owner else dealt
    )


def _made_real(turn: Turn, hope: _Hope, worth: float) -> Option | None:
    (grant, planned, targets), me = hope, hope.plan.context.actor
    if shape := powers.shape_of(turn, planned.power, planned.context):
        return _aimed(turn, planned, powers.best_blast(turn, planned, shape, targets))
    real = _with_a_choice(powers.plan(turn, me, grant, targets))
    if real.objection:
        return None
    if powers.going(real.power) and (mark := positions.space_of(turn, real.context.target)):
        real = real.but(context=real.context.but(aim=(mark.middle,)))
    if _lays_a_zone(real.power):
        real = real.but(context=real.context.but(caught=tuple(real.targets)))
    return Option(worth, real)


def _aimed(turn: Turn, planned: Plan, falling: powers.Blast) -> Option | None:
    """It never catches an ally in harm."""
    aimed, me = powers.aimed(turn, planned, falling), planned.context.actor
    zone = planned.power.leaves and planned.power.leaves.zone
    safe = planned.power.target != "enemy" or (zone and zone.affects == "enemies")
    friendly = not safe and any(creatures.same_side(turn, me, each) for each in falling.caught)
    if friendly or aimed.objection:
        return None
    return Option(_worth(turn, aimed, aimed.targets), aimed)


def _lays_a_zone(power: Power) -> bool:
    return bool(power.leaves and power.leaves.zone)
