from innkeep_rules.kernel import Turn
from innkeep_rules.systems.scenes import Seat, in_world
from innkeep_rules.vocabulary import ROUND

from .state import ClockChanged, Round, Timeline, TimePassed


def in_fight(turn: Turn, creature: str) -> bool:
    return turn.get(Timeline, creature).joined is not None


def story_time(turn: Turn, creature: str) -> int:
    return turn.get(Timeline, creature).story + _fought(turn, creature)


def world_time(turn: Turn, creature: str) -> int:
    line = turn.get(Timeline, creature)
    if line.joined and not line.live:
        return line.joined[1] + _fought(turn, creature)
    return turn.now - line.lag


def pass_time(turn: Turn, creature: str, seconds: int) -> None:
    line = turn.get(Timeline, creature)
    turn.put(creature, line.but(story=line.story + seconds))
    turn.notify(TimePassed(creature=creature, seconds=seconds))


def join_round(turn: Turn, creature: str) -> None:
    joined = (max(1, turn.get(Round, turn.scene).number), world_time(turn, creature))
    turn.put(
        creature, turn.get(Timeline, creature).but(joined=joined, live=in_world(turn, creature))
    )
    turn.notify(ClockChanged(creature=creature))


def leave_round(turn: Turn, creature: str) -> None:
    lag = turn.now - world_time(turn, creature)
    turn.put(creature, Timeline(story=story_time(turn, creature), lag=lag))
    turn.notify(ClockChanged(creature=creature))


def _fought(turn: Turn, creature: str) -> int:
    joined = turn.get(Timeline, creature).joined
    if joined is None:
        return 0
    return ROUND * max(0, turn.get(Round, turn.get(Seat, creature).scene).number - joined[0])
