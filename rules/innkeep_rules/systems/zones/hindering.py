"""What zones mean for those who move and look on a map."""

from collections.abc import Iterator

from innkeep_rules.grid import Space, Square
from innkeep_rules.kernel import Turn, steady
from innkeep_rules.systems import positions, stats
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.systems.positions import Obstacle
from innkeep_rules.vocabulary import Zone

from .extent import here, live
from .state import Zones, system


@system.plugs(positions.OBSTACLES, "zones")
def in_the_way(turn: Turn, creature: str) -> Iterator[Obstacle]:
    for laid in turn.get(Zones, turn.scene).laid:
        each = live(turn, laid) if _bears_a_hindrance(turn, laid.bearer) else None
        if not (each and _hinders(zone := each.zone) and each.bars(creature)):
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


def _hinders(zone: Zone | None) -> bool:
    return bool(zone and (zone.cost > 1 or zone.blocks or zone.cover or zone.wind))


@steady
def _bears_a_hindrance(turn: Turn, bearer: str) -> bool:
    return any(_hinders(trait.effect.zone) for trait in stats.profile(turn, bearer).zones)


def _border(squares: frozenset[Square]) -> frozenset[Square]:
    return frozenset(s.corner for square in squares for s in Space(*square).around()) - squares
