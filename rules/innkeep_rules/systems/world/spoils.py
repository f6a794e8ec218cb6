"""What comes of beating an NPC."""

from innkeep_rules.kernel import Event, Turn
from innkeep_rules.systems import inventory, turns, vitals
from innkeep_rules.systems.creatures import Build, Creature

from . import aggro, earnings, errands, furnishing, presence, repute, spawning
from .state import Denizen, Stance


class Beaten(Event):
    """An NPC is out of the world until it respawns."""

    creature: Creature
    slain: bool


def beat(turn: Turn, creature: Creature) -> None:
    denizen, npc = turn.get(Denizen, creature.id), spawning.npc_of(turn, creature.id)
    fighters = aggro.characters_fighting(turn) if turns.in_fight(turn, creature.id) else []
    victors = [each for each in fighters if aggro.is_at_odds(turn, creature.id, each.id)]
    xp = turn.get(Build, creature.id).block.xp
    turn.emit(Beaten(creature=creature, slain=vitals.is_dead(turn, creature.id)))
    spawning.remove(turn, creature, back_in=npc.respawn_ticks)
    furnishing.strew(turn, (item for item in npc.drops if _is_found(turn, victors, item)))
    shares = [inventory.shares(each, len(victors) or 1) for each in (xp, round(100 * npc.gold))]
    for victor, own_xp, own_copper in zip(victors, *shares, strict=False):
        earnings.earn(turn, victor.id, own_xp, own_copper, f"Beat {creature.name}")
        errands.count_a_kill(turn, victor.id, denizen.npc)
        presence.tell_later(turn, victor.id, f"You beat {creature.name}.")
        if victor.id in denizen.wronged_by:
            repute.mark(turn, victor.id, repute.KILLING)
        if (stance := turn.get(Stance, victor.id)).foe == creature.id:
            turn.put(victor.id, stance.but(foe=""))


def _is_found(turn: Turn, victors: list[Creature], item: str) -> bool:
    """A drop counts towards one victor's daily cap, unless an errand is waiting for it."""
    if any(errands.claim_a_drop(turn, each.id, item) for each in victors):
        return True
    return not victors or any(earnings.find(turn, each.id, 1) for each in victors)
