"""Talking to an NPC: its lines, its errand, and making amends."""

from innkeep_rules.kernel import Record, Refused, Turn
from innkeep_rules.systems import inventory, turns
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.systems.inventory import Goods, ItemsMoved

from . import errands, repute, spawning
from .errands import Task
from .exploring import Exploring, out_of_a_fight
from .schema import system
from .state import GONE, Aside, Denizen


class Talk(Exploring):
    npc: str


class MakeAmends(Exploring):
    """Pay the region's fine."""


class Conversation(Record):
    """How far a character has got through the lines of the last NPC that it spoke to."""

    npc: str = ""
    lines: int = 0


class Said(Aside):
    speaker: Creature
    text: str = ""
    wary: bool = False
    task: Task | None = None


@system.handles
def talk(turn: Turn, intent: Talk) -> None:
    """Someone who is wary still has an errand run, which is one way to mend things."""
    me = out_of_a_fight(turn)
    speaker = next((npc for npc in spawning.npcs_here(turn) if npc.id == intent.npc), None)
    if not speaker:
        raise Refused(GONE)
    if turns.in_fight(turn, speaker.id):
        raise Refused(f"{speaker.name} is busy fighting. Try when that is over.")
    said, key = Said(creature=me, speaker=speaker), turn.get(Denizen, speaker.id).npc
    errand, task = errands.on_offer(turn, me.id, key), errands.tasks(turn, me.id).get(key)
    if errand and task and task.is_met:
        turn.emit(said.but(text=errand.thanks))
        errands.complete(turn, me, key, errand)
    elif errand and not task:
        errands.take_on(turn, me.id, key)
        turn.emit(said.but(text=errand.ask, task=errands.tasks(turn, me.id)[key]))
    elif repute.marks(turn, me.id):
        turn.emit(said.but(wary=True, task=task))
    else:
        lines = spawning.npc_of(turn, speaker.id).talk or (errand.ask if errand else "",)
        so_far = turn.get(Conversation, me.id)
        heard = so_far.lines if so_far.npc == key else 0
        turn.put(me.id, Conversation(npc=key, lines=heard + 1))
        turn.emit(said.but(text=lines[heard % len(lines)], task=task))


@system.handles
def make_amends(turn: Turn, _intent: MakeAmends) -> None:
    me = out_of_a_fight(turn)
    if not (marks := repute.marks(turn, me.id)):
        raise Refused(f"Nobody here holds anything against {me.name}. There is no fine to pay.")
    if not repute.can_be_paid(turn):
        raise Refused("There is nobody here to take a fine. Find one of the region's people.")
    fine = Goods(copper=marks * repute.FINE)
    inventory.destroy(turn, me.id, fine)
    turn.emit(ItemsMoved(how="removed", giver=me, goods=fine, reason="A fine"))
    repute.mark(turn, me.id, -marks)
