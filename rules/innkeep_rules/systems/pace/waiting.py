"""Setting a turn's reminder and deadline."""

from innkeep_rules.kernel import Event, Turn
from innkeep_rules.systems import fights, powers, scenes, settings, turns
from innkeep_rules.systems.creatures import Creature, player_key
from innkeep_rules.systems.fights import Fight
from innkeep_rules.systems.settings import Tempo
from innkeep_rules.systems.turns import Round

from .standing_in import is_attended, players_present
from .state import Wait, system

REMIND_AT = 0.75
"""Of the way to the deadline."""


class WaitShown(Event):
    """It follows a turn card. Times are on the wall clock."""

    journalled = False

    creature: Creature
    remind: int | None = None
    deadline: int | None = None
    resting: bool = False
    """Whether nobody is playing, so that no time runs."""


@system.hears
def time_the_turn(turn: Turn, event: fights.TurnOffered) -> None:
    wait, timed = turn.get(Wait, turn.scene), turn.get(Tempo, turn.scene).turn_time
    if (timed or wait.turn) and (Round, turn.scene) in turn.written:
        wait = _heard_from_caller(turn, wait)
        if wait.turn != name_of_turn(turn) or (Tempo, turn.scene) in turn.written:
            wait = afresh(turn, wait.idle)
        turn.put(turn.scene, wait)
    if wait.due() and wait.turn == name_of_turn(turn):
        times = (wait.remind, wait.deadline)
        remind, deadline = (time and settings.on_the_wall(turn, time) for time in times)
        turn.emit(WaitShown(creature=event.actor.creature, remind=remind, deadline=deadline))
    elif (timed and not wait.turn) or _is_left_alone(turn, event.actor.creature):
        turn.emit(WaitShown(creature=event.actor.creature, resting=True))


@system.hears
def stop_for_a_reaction(turn: Turn, _event: powers.PromptOpened) -> None:
    """The player cannot act meanwhile, and has the whole of their time again afterwards."""
    wait = turn.get(Wait, turn.scene)
    if wait.turn and (powers.Prompt, turn.scene) in turn.written:
        turn.put(turn.scene, _heard_from_caller(turn, wait).stopped())


@system.hears
def stop_for_good(turn: Turn, _event: fights.FightEnded) -> None:
    turn.put(turn.scene, Wait.blank)


@system.plugs(settings.DEADLINES, Wait)
def wait_longer(turn: Turn, scene: str, seconds: int) -> None:
    wait = turn.get(Wait, scene)
    times = (wait.remind, wait.deadline)
    remind, deadline = (time and settings.later(turn, scene, time, seconds) for time in times)
    turn.put(scene, wait.but(remind=remind, deadline=deadline))


def afresh(turn: Turn, idle: int = 0) -> Wait:
    """Once everyone has let a turn run out, none runs out again until somebody acts."""
    seconds = turn.get(Tempo, turn.scene).turn_time
    if not (seconds and is_attended(turn)) or idle >= max(1, players_present(turn)):
        return Wait(idle=idle if seconds else 0)
    current = turn.get(Creature, turn.get(Round, turn.scene).current)
    the_gms = current.owner is None and turn.get(Fight, turn.scene).run_by == "gm"
    return Wait(
        turn=name_of_turn(turn),
        remind=settings.later(turn, turn.scene, turn.now, int(seconds * REMIND_AT)),
        deadline=None if the_gms else settings.later(turn, turn.scene, turn.now, seconds),
        idle=idle,
    )


def name_of_turn(turn: Turn) -> str:
    """A side's members share one."""
    now, side = turn.get(Round, turn.scene), turn.get(turns.Side, turn.scene)
    return f"{now.number} {side.begun[0] if side.begun else now.current}"


def _heard_from_caller(turn: Turn, wait: Wait) -> Wait:
    """An action of a member's, unlike a timer's, shows that they and the table are alive."""
    if not turn.caller.user:
        return wait
    absence = turn.get(scenes.Absence, key := player_key(turn.caller.user))
    if absence.missed:
        turn.put(key, absence.but(missed=0))
    return wait.but(idle=0)


def _is_left_alone(turn: Turn, creature: Creature) -> bool:
    return creature.owner is not None and not scenes.player_of(turn, creature)
