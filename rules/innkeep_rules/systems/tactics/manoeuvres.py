"""What a creature that the bot plays does with a map."""

from innkeep_rules.kernel import Turn
from innkeep_rules.systems import positions, powers, stats
from innkeep_rules.systems.positions import NEAR
from innkeep_rules.systems.turns import economy

_TRIED = 2
"""Looking for a way that does not exist is the dearest thing that a monster can do."""


def advance(turn: Turn, me: str, foes: list[str]) -> bool:
    """Walk towards the nearest enemy that it has a way to, and say if it could."""
    here, budget = positions.space_of(turn, me), economy.movement_left(turn, me)
    if not (here and budget and stats.is_able(turn, me)) or positions.near_enemies(turn, me):
        return False
    router = powers.Router(turn, me, here)
    for goal in filter(None, (positions.space_of(turn, foe) for foe in foes[:_TRIED])):
        route = router.to(goal, max(NEAR, powers.reach_of(turn, me)), budget)
        if route:
            steps = list(router.within(route, budget).steps)
            turn.queue(powers.Walking(creature=me, steps=steps))
            return bool(steps)
    return False


def dash(turn: Turn, me: str) -> bool:
    """Out of the party's sight it does not, since the card would tell of it."""
    held_back = positions.near_enemies(turn, me) or me in positions.unseen(turn)
    return not held_back and take_action(turn, me, "dash")


def take_action(turn: Turn, me: str, action: str) -> bool:
    grant = stats.profile(turn, me).powers.get(action)
    planned = grant and powers.plan(turn, me, grant, [me])
    if planned and not planned.objection:
        powers.begin(turn, planned)
        return True
    return False


def is_cornered(turn: Turn, me: str) -> bool:
    if not (here := positions.space_of(turn, me)):
        return False
    placed = positions.spaces(turn)
    near = [placed[foe] for foe in positions.near_enemies(turn, me)]
    return not powers.Router(turn, me, here).away_from(near, economy.movement_left(turn, me)).steps
