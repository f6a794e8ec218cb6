"""Taking a member out of the game, so that it goes on for the others once their data is erased."""

from innkeep_rules.kernel import GM_COMMAND, SERVER, Clock, Intent, Turn
from innkeep_rules.systems import (
    adventures,
    creatures,
    fights,
    notes,
    powers,
    scenes,
    stats,
    turns,
    world,
)
from innkeep_rules.systems.creatures import Creature

from .state import system

NAMELESS = "A departed adventurer"


class TakeOut(Intent):
    """Remove these, who all sit in the request's scene, whatever they are in the middle of."""

    policy = GM_COMMAND

    creatures: tuple[str, ...]


class LetGo(Intent):
    """Settle what else is a member's under these keys."""

    policy = GM_COMMAND

    user: int
    keys: tuple[str, ...]


@system.handles
def take_out(turn: Turn, intent: TakeOut) -> None:
    scene = turn.scene
    leavers = [turn.get(Creature, each) for each in intent.creatures]
    for leaver in leavers:
        turn.put(leaver.id, leaver.but(name=NAMELESS))  # The table is told of what follows.
    # Whoever has the turn goes last, or it would pass to another who is leaving.
    current = turn.get(turns.Round, scene).current
    for leaver in sorted(leavers, key=lambda each: each.id == current):
        _get_up(turn, leaver.id)
        turn.enter(scene)
    for leaver in sorted(leavers, key=lambda each: each.is_character):
        creatures.remove(turn, leaver)
        turn.run()
    _stop_asking(turn)


def _get_up(turn: Turn, me: str) -> None:
    if scenes.in_world(turn, me):
        world.leave_the_world(turn, me)
    if me in turn.get(adventures.Quest, turn.scene).party:
        adventures.drop_out(turn, turn.get(Creature, me))
    if turns.in_fight(turn, me):
        paused = turn.get(Clock, SERVER).paused_at is not None
        fights.withdraw(turn, turn.get(Creature, me), play_on=not paused)
    turn.run()
    scenes.unseat(turn, me)
    turn.run()


def _stop_asking(turn: Turn) -> None:
    """A reaction that waits for nobody runs out as soon as time moves."""
    prompt = turn.get(powers.Prompt, turn.scene)
    asked = tuple(each for each in prompt.asked if turn.get(Creature, each).id)
    if asked != prompt.asked:
        deadline = prompt.deadline if asked else turn.now + 1
        turn.put(turn.scene, prompt.but(asked=asked, deadline=deadline))


@system.handles
def let_go(turn: Turn, intent: LetGo) -> None:
    for key in intent.keys:
        if (note := turn.get(notes.Note, key)).author == intent.user:
            notes.unfile(turn, note)
        if turn.get(Creature, key).dominated:
            turn.enter(turn.get(scenes.Seat, key).scene)
            turn.notify(stats.Reshaped(creature=key))
        if (quest := turn.get(adventures.Quest, key)).host == intent.user:
            heir = next((turn.get(Creature, each).owner for each in quest.party), 0)
            turn.put(key, quest.but(host=heir) if heir else quest.blank)
