"""Monsters that come through a shut door after the party."""

import math
from itertools import pairwise, product

from innkeep_rules.grid import Door, Space
from innkeep_rules.kernel import Signal, Turn
from innkeep_rules.systems import positions, powers, stats, turns
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.systems.positions import NEAR
from innkeep_rules.systems.turns import economy

_HANDY = 5
"""The Intelligence that it takes to work a latch."""


class DoorPushed(Signal):
    """A monster opens it."""

    door: Door


def go_through_a_door(turn: Turn, me: str, goal: Space) -> bool:
    """Walk up to the first door on the way or, once there, open it. False if it can do neither."""
    walls, budget = positions.walls(turn), economy.movement_left(turn, me)
    if not (_would_open_doors(turn, me) and walls.ajar):
        return False
    router = powers.Router(turn, me, positions.outlook_of(turn, me)._replace(walls=walls.ajar))
    if not (route := router.beside(goal, NEAR, budget)):
        return False
    spaces = [router.start, *map(router.footing.space_at, route.steps)]
    for count, (here, there) in enumerate([*pairwise(spaces), _facing(spaces[-1], goal)]):
        if not (door := walls.door_across(here, there)):
            continue
        up_to_it = router.within(powers.Route(route.steps[:count]), budget).steps
        if up_to_it:
            turn.queue(powers.Walking(creature=me, steps=list(up_to_it)))
        # p12: one interaction in a turn is free.
        elif not (count or turns.marked(turn, mark := f"interaction {me}")):
            turns.mark(turn, mark)
            turn.notify(DoorPushed(door=door))
            return True
        return bool(up_to_it)
    return False


def _facing(one: Space, other: Space) -> tuple[Space, Space]:
    """The nearest squares of each, since the enemy may be standing right behind the door."""
    here, there = min(product(one.squares(), other.squares()), key=lambda pair: math.dist(*pair))
    return Space(*here), Space(*there)


def _would_open_doors(turn: Turn, me: str) -> bool:
    """One on ground that the party has never seen has not met it, and stays in its room."""
    if turn.get(Creature, me).owner or stats.profile(turn, me).value("intelligence") < _HANDY:
        return False
    board, known = positions.board_here(turn), positions.known(turn)
    return positions.has_part_of(board, known, positions.place_of(turn, me))
