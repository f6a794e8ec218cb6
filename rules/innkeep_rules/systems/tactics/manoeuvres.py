"""What a creature that the bot plays does with a map."""

from innkeep_rules.kernel import Turn
from innkeep_rules.systems import creatures, positions, powers, stats
from innkeep_rules.systems.positions import NEAR
from innkeep_rules.systems.powers import Plan
from innkeep_rules.systems.turns import economy

_TRIED = 2
"""Looking for a way that does not exist is the dearest thing that a monster can do."""


def aim_area(turn: Turn, planned: Plan, foes: list[str]) -> Plan | None:
    """Where it catches enemies and no ally."""
    me = planned.context.actor
    if not (shape := powers.shape_of(turn, planned.power, planned.context)):
        return None
    falling = powers.best_blast(turn, planned, shape, foes)
    aimed = powers.aimed(turn, planned, falling)
    friendly = any(creatures.same_side(turn, me, each) for each in falling.caught)
    return aimed if falling.caught and not (friendly or aimed.objection) else None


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
    grant = stats.profile(turn, me).powers.get("dash")
    if not grant or positions.near_enemies(turn, me) or me in positions.unseen(turn):
        return False
    planned = powers.plan(turn, me, grant, [me])
    if not planned.objection:
        powers.begin(turn, planned)
    return not planned.objection
