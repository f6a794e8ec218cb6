"""A character's name, in each place that finds it by name."""

from innkeep_rules.kernel import Refused, Turn
from innkeep_rules.systems.characters.making import _fault_in
from innkeep_rules.systems.creatures import Creature, named_like
from innkeep_rules.systems.creatures.roster import _names_key
from innkeep_rules.systems.creatures.state import Names
from innkeep_rules.systems.scenes import Scene, Seat


def rename(turn: Turn, me: Creature, typed: str) -> Creature:
    # The old name is let go first, so that a change of case does not clash with it.
    others = {name: key for name, key in named_like(turn, me.name).items() if key != me.id}
    turn.put(_names_key(me.name), Names(ids=others))
    turn.put(me.id, me.but(name=""))
    name = " ".join(typed.split())
    if fault := _fault_in(turn, name):
        raise Refused(fault)
    turn.put(_names_key(name), Names(ids={**named_like(turn, name), name: me.id}))
    if scene := turn.get(Seat, me.id).scene:
        if scene != turn.scene and name in turn.get(Scene, scene).seated.values():
            raise Refused(f"There is already someone called {name} at that table.")
        turn.put(scene, Scene(seated=turn.get(Scene, scene).seated | {me.id: name}))
    turn.put(me.id, renamed := me.but(name=name))
    return renamed
