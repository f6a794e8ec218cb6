"""What lies over the ground: fog, areas and paths."""

from collections.abc import Iterator
from itertools import pairwise

from innkeep_rules.grid import Marking, Point, Space, Square

from . import colours as c
from .scene import NEVER_SEEN, SEEN_BEFORE, Scene
from .sheet import Sheet

_ORDER = ("zone", "trap", "aim", "path")


def draw_overlays(sheet: Sheet, scene: Scene) -> None:
    sheet.wash(_fogged(scene, SEEN_BEFORE), c.DIM)
    if scene.for_gm:
        sheet.wash(_fogged(scene, NEVER_SEEN), c.VEIL)
    for marking in sorted(scene.markings, key=lambda marking: _ORDER.index(marking.kind)):
        (_path if marking.kind == "path" else _area)(sheet, marking)


def _fogged(scene: Scene, fog: str) -> set[Square]:
    return {
        (x, y)
        for y, row in enumerate(scene.fog, scene.window.top)
        for x, there in enumerate(row, scene.window.left)
        if there == fog
    }


def _area(sheet: Sheet, marking: Marking) -> None:
    """A zone has a thin edge and an aim a heavy one. A trap has a cross as well."""
    shown, wash = set(filter(sheet.window.holds, marking.squares)), c.MARKS[marking.kind]
    sheet.wash(shown, wash)
    for edge in _edges(shown, set(marking.squares)):
        sheet.line(*edge, wash.colour, 0.13 if marking.kind == "aim" else 0.06)
    if marking.kind == "trap" and shown:
        x, y = min(shown)
        cross = [((x + 0.28, y + down), (x + 0.72, y + 1 - down)) for down in (0.28, 0.72)]
        sheet.strokes(cross, c.WHITE, 0.24)
        sheet.strokes(cross, wash.colour, 0.14)


def _edges(shown: set[Square], area: set[Square]) -> Iterator[tuple[Point, Point]]:
    for x, y in shown:
        for side in (0, 1):
            if (x + 2 * side - 1, y) not in area:
                yield (x + side, y), (x + side, y + 1)
            if (x, y + 2 * side - 1) not in area:
                yield (x, y + side), (x + 1, y + side)


def _path(sheet: Sheet, marking: Marking) -> None:
    """A line with a bead on each square, and a ring where it ends."""
    shown = [Space(*square) for square in marking.squares if sheet.window.holds(square)]
    steps = [(a.centre, b.centre) for a, b in pairwise(shown) if a.feet_to(b) <= 5]
    end = Space(*marking.squares[-1])
    for colour, extra in ((c.WHITE, 0.1), (c.TEAL, 0)):
        sheet.strokes(steps, colour, 0.12 + extra)
        for space in shown:
            sheet.dot(space.centre, colour, (0.62 if space == end else 0.26) + extra)
    if end in shown:
        sheet.dot(end.centre, c.WHITE, 0.3)
