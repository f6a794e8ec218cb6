"""Zones, planned moves and aimed areas, as they are drawn on the map."""

from collections.abc import Iterator
from contextlib import suppress

from innkeep_rules.grid import DIRECTIONS, Marking, Square, name_of, read_square
from innkeep_rules.kernel import TOPICS, Refused, Suggest, Turn
from innkeep_rules.systems import positions, powers, scenes, zones
from innkeep_rules.systems.powers import OPS
from innkeep_rules.systems.stats import Context
from innkeep_rules.vocabulary import ops

from .viewing import MARKINGS, show, system


@system.plugs(MARKINGS, "zones")
def lasting_areas(turn: Turn) -> Iterator[tuple[Marking, list[Square]]]:
    for zone in zones.here(turn):
        marking = Marking(zone.name, "zone", tuple(sorted(zone.squares)))
        yield marking, sorted(zone.known_to_players())


@system.hears
def trace_the_route(turn: Turn, event: powers.RoutePreviewed) -> None:
    start = positions.place_of(turn, event.mover.id).corner
    show(turn, Marking(f"{event.mover.name}'s move", "path", (start, *event.route.steps)))


@system.hears
def shade_the_area(turn: Turn, event: powers.AimPreviewed) -> None:
    show(turn, Marking(event.name, "aim", event.squares))


@system.plugs(OPS, ops.Reveal)
def lift_the_fog(turn: Turn, op: ops.Reveal, _context: Context) -> None:
    """Squares that this map lacks reveal nothing, and must not stop what set the op off."""
    with suppress(Refused):
        positions.reveal(turn, positions.board_here(turn).region(op.reveal))
        show(turn)


@system.plugs(TOPICS, "place")
def places(turn: Turn, ask: Suggest) -> list[str]:
    names = [creature.name for creature in scenes.in_view(turn)]
    if not (board := positions.board(turn)):
        unseen = positions.unseen(turn)
        areas = (z.name for z in zones.here(turn) if not (z.follows and z.bearer in unseen))
        return ["away", "stand", *names, *areas]
    square = read_square(ask.typed)
    typed = [name_of(square)] if square and board.holds(square) else []
    return [*typed, *names, "away", "stand", *DIRECTIONS]
