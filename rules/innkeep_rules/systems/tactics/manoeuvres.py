"""What a creature that the bot plays does with a map."""

from innkeep_rules.kernel import Turn
from innkeep_rules.systems import positions, powers, stats, vitals
from innkeep_rules.systems.turns import economy

from .doorways import go_through_a_door


def opponents(turn: Turn, me: str) -> list[str]:
    """The enemies beside it that are still on their feet."""
    return [foe for foe in positions.near_enemies(turn, me) if not vitals.is_out(turn, foe)]


def is_under_the_fog(turn: Turn, me: str) -> bool:
    unseen = bool(positions.unseen_among(turn, [me]))
    return unseen and not (positions.is_hiding(turn, me) or opponents(turn, me))


def advance(turn: Turn, me: str, foe: str) -> bool:
    """Walk towards an enemy, and say if it could."""
    if not (goal := positions.space_of(turn, foe)) or opponents(turn, me):
        return False
    router, veiled = powers.Router(turn, me), is_under_the_fog(turn, me)
    reach = positions.NEAR if veiled else powers.reach_of(turn, me)
    budget = economy.movement_left(turn, me)
    if route := router.beside(goal, reach, budget):
        route = _into_sight(turn, router, route) if veiled else route
        return _walk(turn, me, router.within(route, budget))
    return go_through_a_door(turn, me, goal) or _walk(turn, me, router.nearer(goal, budget))


def step_out_of_harm(turn: Turn, me: str) -> None:
    if not positions.hazards(turn, me).isdisjoint(positions.place_of(turn, me).squares()):
        _walk(turn, me, powers.Router(turn, me).out_of_harm(economy.movement_left(turn, me)))


def _into_sight(turn: Turn, router: powers.Router, route: powers.Route) -> powers.Route:
    """It thinks again from the first place where the party can see it."""
    board, lit = positions.board_here(turn), positions.in_sight(turn)
    for count, square in enumerate(route.steps, 1):
        free = router.footing.can_stop(router.footing.space_at(square))
        if free and positions.has_square(board, lit, square):
            return powers.Route(route.steps[:count])
    return route


def _walk(turn: Turn, me: str, route: powers.Route) -> bool:
    turn.queue(powers.Walking(creature=me, steps=list(route.steps)))
    return bool(route.steps)


def dash(turn: Turn, me: str) -> bool:
    return not opponents(turn, me) and take_action(turn, me, "dash")


def take_action(turn: Turn, me: str, action: str) -> bool:
    grant = stats.profile(turn, me).powers.get(action)
    planned = grant and powers.plan(turn, me, grant, [me])
    if planned and not planned.objection:
        powers.begin(turn, planned)
        return True
    return False


def is_cornered(turn: Turn, me: str) -> bool:
    if not positions.space_of(turn, me):
        return False
    placed = positions.spaces(turn)
    near = [placed[foe] for foe in opponents(turn, me)]
    return not powers.Router(turn, me).away_from(near, economy.movement_left(turn, me)).steps
