"""When a reminder or a deadline comes."""

from innkeep_rules.kernel import READ, Event, Turn
from innkeep_rules.systems import fights, powers, scenes, settings, stats, turns
from innkeep_rules.systems.creatures import Creature, player_key
from innkeep_rules.systems.scenes import Absence
from innkeep_rules.systems.turns import Round, Side

from .state import Wait, system
from .waiting import name_of_turn

MOST_MISSED = 2
"""Limit on fights: deadlines that a player misses in a row before being marked away.

One who has left never answers.
"""


class Reminded(Event):
    members: tuple[int, ...]
    deadline: int | None
    """On the wall clock."""


class PresumedAway(Event):
    user: int
    missed: int


@system.when_due(Wait, is_action=True)
def ring(turn: Turn, scene: str) -> None:
    turn.enter(scene)
    wait = turn.get(Wait, scene)
    if wait.turn != name_of_turn(turn) or turn.get(powers.Prompt, scene).frames:
        turn.policy = READ  # An undo has taken that turn away.
        turn.put(scene, wait.stopped())
    elif wait.remind:
        turn.policy = READ  # It is no action, so /undo still finds the last one.
        _remind(turn, wait)
    else:
        _run_out(turn, wait)


def _remind(turn: Turn, wait: Wait) -> None:
    turn.put(turn.scene, wait.but(remind=None))
    if (wait.deadline is None or wait.deadline > turn.now) and (members := fights.awaited(turn)):
        deadline = wait.deadline and settings.on_the_wall(turn, wait.deadline)
        turn.emit(Reminded(members=tuple(members), deadline=deadline))


def _run_out(turn: Turn, wait: Wait) -> None:
    """The turn is marked unplayed, and passing it on does the rest."""
    late = [
        creature
        for creature in (turn.get(Creature, each) for each in turns.sides.under_way(turn))
        if stats.is_able(turn, creature.id) and scenes.player_of(turn, creature)
    ]
    turn.put(turn.scene, Wait(idle=wait.idle + max(1, len(late))))
    turn.put(turn.scene, turn.get(Round, turn.scene).but(unplayed=True))
    side = turn.get(Side, turn.scene)
    waiting = {each: left.but(unplayed=True) for each, left in side.waiting.items()}
    turn.put(turn.scene, side.but(waiting=waiting))
    turn.queue(fights.Passing(stage="assign"))
    for user in dict.fromkeys(filter(None, (scenes.player_of(turn, each) for each in late))):
        missed = turn.get(Absence, player_key(user)).missed + 1
        turn.put(player_key(user), Absence(away=missed >= MOST_MISSED, missed=missed))
        if missed >= MOST_MISSED:
            turn.emit(PresumedAway(user=user, missed=missed))
