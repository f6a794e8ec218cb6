"""Making an NPC, and unmaking one."""

from itertools import count

from innkeep_rules.kernel import Event, Record, Turn
from innkeep_rules.systems import creatures, fights, guilds, scenes, stats, tactics, traps, turns
from innkeep_rules.systems.creatures import MONSTERS, Creature
from innkeep_rules.systems.powers import OPS
from innkeep_rules.systems.stats import Context
from innkeep_rules.vocabulary import TICK, Effect, Power, StatBlock, averaging, number, ops

from .schema import NPCS, Combat, Npc, system
from .state import Denizen, Stirred

MOST_NPCS = 20
"""Limit on the world: NPCs in one room, past which neither a GM nor a trigger can add any."""


class Posts(Record):
    """Under a room's key, how it stands with each NPC that has its home there."""

    held: dict[str, str] = {}
    """The creature that it is."""
    back_at: dict[str, int] = {}


class Appeared(Event):
    creature: Creature


def npcs_here(turn: Turn) -> list[Creature]:
    return [each for each in scenes.at_table(turn) if each.owner is None]


def npcs_in_view(turn: Turn) -> list[Creature]:
    return [each for each in scenes.in_view(turn) if each.owner is None]


def npc_of(turn: Turn, creature: str) -> Npc:
    """A plain monster has the defaults."""
    return turn.catalogue[NPCS].get(turn.get(Denizen, creature).npc) or Npc()


def block_of(turn: Turn, npc: Npc) -> StatBlock:
    if monster := turn.catalogue[MONSTERS].get(npc.monster or ""):
        return monster.but(name=npc.name)
    combat = npc.combat or Combat()
    damage = ops.Damage(damage=averaging(combat.attack), type=combat.damage_type)
    blow = ops.Attack(attack="melee", bonus=combat.attack, hit=damage)
    block = StatBlock(
        name=npc.name,
        hp=combat.hp,
        ac=10 + combat.defense,
        xp=combat.xp,
        powers={"strike": Power(name=combat.attack_name, ops=blow)},
        traits={tactics.NEVER_UNARMED: Effect(name="Never Unarmed", quiet=True)},
    )
    return guilds.embody(turn, block, npc.race, npc.calling)


def spawn(turn: Turn, block: StatBlock, denizen: Denizen, key: str = "") -> Creature:
    taken = turn.get(scenes.Scene, turn.scene).seated.values()
    names = (f"{block.name} {n}" if n > 1 else block.name for n in count(1))
    creature = creatures.add(turn, next(n for n in names if n not in taken), block, key=key)
    turn.put(creature.id, denizen)
    scenes.seat(turn, creature.id)
    return creature


def let_loose(turn: Turn, block: StatBlock, denizen: Denizen) -> None:
    """One with no post, which stays until it is killed or the room is reset."""
    turn.emit(Appeared(creature=spawn(turn, block, denizen)))
    turn.notify(Stirred(scene=turn.scene))


def remove(turn: Turn, creature: Creature, *, back_in: int = 0) -> None:
    """`back_in` is in ticks."""
    denizen = turn.get(Denizen, creature.id)
    if turns.in_fight(turn, creature.id):
        fights.discharge(turn, creature.id)
    creatures.remove(turn, creature)
    if denizen.post:
        posts = turn.get(Posts, home := scenes.room_key(denizen.home))
        held = {post: each for post, each in posts.held.items() if each != creature.id}
        back_at = posts.back_at | {denizen.post: turn.now + back_in * TICK}
        turn.put(home, Posts(held=held, back_at=back_at))


@system.plugs(OPS, ops.Spawn)
def spawn_op(turn: Turn, op: ops.Spawn, context: Context) -> None:
    """A room's trigger brings hostile monsters, where a table's opens a fight."""
    if not (scenes.room_of(turn.scene) and traps.springing.TRAP in context.tags):
        traps.spawning.spawn(turn, op, context)
    elif block := turn.catalogue[MONSTERS].get(op.spawn):
        wanted = number(op.count, stats.scope(turn, context.actor, context))
        for _ in range(min(wanted, MOST_NPCS - len(npcs_here(turn)))):
            let_loose(turn, block, Denizen(hostile=True))
