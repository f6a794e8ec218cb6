"""A dry run: the trigger really fires, in a draft of the game that is then thrown away."""

from innkeep_rules.kernel import Event, Refused, Turn
from innkeep_rules.systems import powers, scenes
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.systems.powers import rearm
from innkeep_rules.systems.stats import Context

from .commands import AddTriggers, Preparing, add_triggers, find
from .reports import Secret, Standing, standing
from .schema import system
from .springing import set_off
from .state import Traps, mount_of

_BUSY = powers.Prompt(frames=(("", None),))
"""In a scene that already waits, nobody is asked and reactions fall to their defaults."""


class TryTrigger(Preparing):
    name: str
    target: str


class VetTriggers(Preparing):
    """Refuses as adding them would."""

    adding: AddTriggers


class TriggerTried(Secret):
    trigger: Standing
    creature: Creature
    affected: bool
    events: list[Event]


@system.handles
def try_trigger(turn: Turn, intent: TryTrigger) -> None:
    laid, creature = find(turn, intent.name), scenes.find(turn, intent.target, anywhere=True)
    if laid.shelved:
        raise Refused(f"{laid.trap.name} was on another map. Put it back with /trigger reset.")
    draft = turn.trial()
    draft.put(turn.scene, _BUSY)
    in_view = laid.but(trap=laid.trap.but(hidden=False))  # So that every check is shown.
    others = turn.get(Traps, turn.scene).laid
    draft.put(turn.scene, Traps(laid=tuple(in_view if each is laid else each for each in others)))
    rearm(draft, mount_of(turn.scene, laid))
    set_off(draft, turn.scene, laid, laid.trap.on[0], Context(actor=creature.id))
    draft.run()
    turn.emit(
        TriggerTried(
            trigger=standing(turn, laid),
            creature=creature,
            affected=laid.affects(creature),
            events=[event for chapter in draft.chapters for event in chapter.events],
        )
    )


@system.handles
def vet_triggers(turn: Turn, intent: VetTriggers) -> None:
    add_triggers(turn.trial(), intent.adding)
