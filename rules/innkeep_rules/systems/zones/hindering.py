"""What zones mean for those who move and look on a map."""

from collections.abc import Iterator

from innkeep_rules.grid import Space, Square
from innkeep_rules.kernel import Turn
from innkeep_rules.systems import positions
from innkeep_rules.systems.positions import Obstacle

from .extent import Live, here
from .state import system


@system.plugs(positions.OBSTACLES, "zones")
def in_the_way(turn: Turn, creature: str) -> Iterator[Obstacle]:
    for each in here(turn):
        zone = each.zone
        if not (zone.cost > 1 or zone.blocks or zone.cover or zone.wind) or not each.bars(creature):
            continue
        follows, upwind = each.bearer * each.follows, each.middle if zone.wind else None
        yield Obstacle(each.squares, zone.cost, zone.blocks, zone.cover, follows, upwind)
        inside = creature in each.laid.members
        if ("exit" if inside else "entry") in zone.blocks:
            beyond = _border(each.squares) if inside else each.squares
            yield Obstacle(beyond, blocks=("movement",), follows=follows)


@system.plugs(positions.HAZARDS, "zones")
def to_be_avoided(turn: Turn, creature: str) -> Iterator[Square]:
    for each in here(turn):
        harmful = each.zone.triggers and each.zone.affects != "allies" and each.affects(creature)
        if harmful and not (
            each.follows and (each.bearer == creature or _is_unseen(turn, each, creature))
        ):
            yield from each.squares


def _is_unseen(turn: Turn, aura: Live, creature: str) -> bool:
    return aura.bearer in positions.outlook_of(turn, creature).unseen


def _border(squares: frozenset[Square]) -> frozenset[Square]:
    return frozenset(s.corner for square in squares for s in Space(*square).around()) - squares
