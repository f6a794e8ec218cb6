"""The `spawn` op."""

from innkeep_rules.kernel import Turn
from innkeep_rules.systems import creatures, effects, positions, scenes, stats, turns, vitals
from innkeep_rules.systems.creatures import MONSTERS, Creature
from innkeep_rules.systems.powers import OPS
from innkeep_rules.systems.stats import Context
from innkeep_rules.vocabulary import Effect, Power, StatBlock, fill_braces, number, ops, read_span

from .following import bring_in
from .state import BOND, OBJECT, SUMMONS, Follower, Retinue, Summon, Summoned, system

MOST_SUMMONS = 30
"""Limit on fights: summons of one creature."""

_MONSTER = Summon()
_DISMISS = Power(
    name="Dismiss", activation="free", tags="any-time", target="self", ops=ops.Remove(remove="this")
)


@system.plugs(OPS, ops.Spawn)
def spawn(turn: Turn, op: ops.Spawn, context: Context) -> None:
    summoner = turn.get(Creature, context.actor)
    summon = turn.catalogue[SUMMONS].get(op.spawn, _MONSTER)
    block = _block(turn, op, summon, context)
    lapsed = context.parent and context.parent[1] not in stats.profile(turn, context.parent[0]).tags
    if block is None or lapsed or vitals.is_dead(turn, summoner.id):
        return
    for member in turn.get(Retinue, summoner.id).members:
        if op.only and turn.get(Follower, member).only == op.only:
            vitals.die(turn, member, "vanished")
    scope = stats.scope(turn, summoner.id, context)
    members = turn.get(Retinue, summoner.id).members
    room = min(op.most or MOST_SUMMONS, MOST_SUMMONS) - len(members)
    count = min(number(op.count, scope), room)
    # Concentration keeps the time of what hangs on it.
    duration = op.duration or summon.duration or (not context.parent and context.duration) or ""
    span, bond = read_span(fill_braces(duration, scope)), _bond(summon)
    casting = _casting(turn, context)
    objects = OBJECT in summon.counts_as
    owner = None if objects else summoner.owner
    called = []
    for name in _names(turn, block.name, summoner, count):
        creature = creatures.add(turn, name, block, owner, summoner=summoner.id)
        turn.put(creature.id, Follower(only=op.only, own_initiative=op.own_initiative))
        scenes.seat(turn, creature.id)
        effects.apply(turn, bond, casting.but(target=creature.id), span)
        vitals.restore(turn, creature.id)
        if objects:
            positions.engage(turn, creature.id, summoner.id)
        called.append(creature)
    if not called:
        return
    turn.put(summoner.id, Retinue(members=(*members, *(each.id for each in called))))
    turn.emit(Summoned(summoner=summoner, creatures=tuple(called), objects=objects))
    for creature in called if turns.in_fight(turn, summoner.id) else ():
        bring_in(turn, creature.id)


def _block(turn: Turn, op: ops.Spawn, summon: Summon, context: Context) -> StatBlock | None:
    if summon is _MONSTER:
        return turn.catalogue[MONSTERS].get(op.spawn)
    if summon.block is None:
        return context.form
    proficiency = stats.profile(turn, context.actor).value("pb")
    return summon.block.but(name=summon.name, proficiency=proficiency)


def _bond(summon: Summon) -> Effect:
    fields = {field: getattr(summon, field) for field in Effect.model_fields}
    powers = summon.powers | ({} if OBJECT in summon.counts_as else {"dismiss": _DISMISS})
    return Effect(**fields | {"name": BOND.title(), "quiet": True, "powers": powers})


def _casting(turn: Turn, context: Context) -> Context:
    """What the bond remembers of its summoner."""
    caster = context.actor
    aiming = context.but(tags=context.tags | {"attack"})
    bonus = stats.read(turn, caster, ("attack",), aiming).value
    bonus += stats.profile(turn, caster).value("pb") + context.values.get("mod", 0)
    return context.but(values={**context.values, "spell_attack": bonus}, item="", ability=None)


def _names(turn: Turn, kind: str, summoner: Creature, count: int) -> list[str]:
    """Each bears its summoner's name, so that it clashes with nobody at another table."""
    members = turn.get(Retinue, summoner.id).members
    taken = {turn.get(Creature, member).name for member in members}
    marks = [""] * (count == 1) + [f" {n}" for n in range(1 + (count == 1), 2 * MOST_SUMMONS)]
    names = (f"{kind[:40]}{mark} ({summoner.name[:32]})" for mark in marks)
    return [name for name in names if name not in taken][: max(0, count)]
