"""What a creature that the bot plays does with a map."""

from innkeep_rules.kernel import Turn
from innkeep_rules.systems import positions, powers, stats
from innkeep_rules.systems.turns import economy


def advance(turn: Turn, me: str, foe: str) -> bool:
    """Walk towards an enemy, and say if it could."""
    here, goal = positions.space_of(turn, me), positions.space_of(turn, foe)
    if not (here and goal) or positions.near_enemies(turn, me):
        return False
    router, reach = powers.Router(turn, me, here), powers.reach_of(turn, me)
    steps = router.towards(goal, reach, economy.movement_left(turn, me)).steps
    turn.queue(powers.Walking(creature=me, steps=list(steps)))
    return bool(steps)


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
