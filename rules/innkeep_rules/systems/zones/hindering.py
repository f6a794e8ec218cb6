"""What zones mean for those who move and look on a map."""

from collections.abc import Iterator

from innkeep_rules.grid import Space, Square
from innkeep_rules.kernel import Turn
from innkeep_rules.systems import positions
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.systems.positions import Obstacle

from .extent import here
from .state import system


@system.plugs(positions.OBSTACLES, "zones")
def in_the_way(turn: Turn, creature: str) -> Iterator[Obstacle]:
    for each in here(turn):
        zone = each.zone
        if not (zone.cost > 1 or zone.blocks or zone.cover or zone.wind) or not each.bars(creature):
            continue
        whole = Obstacle(
            each.squares, follows=each.bearer if each.follows else "", maker=each.bearer
        )
        upwind = each.middle if zone.wind else None
        yield whole._replace(cost=zone.cost, blocks=zone.blocks, cover=zone.cover, upwind=upwind)
        inside = creature in each.laid.members
        if ("exit" if inside else "entry") in zone.blocks:
            beyond = _border(each.squares) if inside else each.squares
            yield whole._replace(squares=beyond, blocks=("movement",))


@system.plugs(positions.HAZARDS, "zones")
def to_be_avoided(turn: Turn, creature: str) -> Iterator[Square]:
    for each in here(turn):
        harmful = each.zone.triggers and each.zone.affects != "allies" and each.affects(creature)
        if harmful and not (each.follows and each.bearer == creature):
            is_played = turn.get(Creature, creature).owner
            yield from each.known_to_players() if is_played else each.squares


def _border(squares: frozenset[Square]) -> frozenset[Square]:
    return frozenset(s.corner for square in squares for s in Space(*square).around()) - squares
