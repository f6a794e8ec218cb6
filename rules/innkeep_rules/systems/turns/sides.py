"""A side's turns are under way together. One at a time has the floor, and is the Round."""

from innkeep_rules.kernel import Turn

from .state import Round, Side


def under_way(turn: Turn) -> list[str]:
    """Everyone whose turn it is, from the one who has the floor."""
    current = turn.get(Round, turn.scene).current
    return [current, *turn.get(Side, turn.scene).waiting] if current else []


def set_aside(turn: Turn) -> None:
    side, now = turn.get(Side, turn.scene), turn.get(Round, turn.scene)
    turn.put(turn.scene, side.but(waiting={**side.waiting, now.current: now}))


def take_up(turn: Turn, creature: str) -> None:
    now, left = turn.get(Round, turn.scene), turn.get(Side, turn.scene).waiting[creature]
    turn.put(turn.scene, left.but(cue=now.cue, called=now.called))
    stop_waiting(turn, creature)


def stop_waiting(turn: Turn, creature: str) -> None:
    side = turn.get(Side, turn.scene)
    if creature in side.waiting:
        others = {each: left for each, left in side.waiting.items() if each != creature}
        turn.put(turn.scene, side.but(waiting=others))


def give_floor(turn: Turn, creature: str) -> None:
    """If its turn is under way."""
    if creature in turn.get(Side, turn.scene).waiting:
        set_aside(turn)
        take_up(turn, creature)
