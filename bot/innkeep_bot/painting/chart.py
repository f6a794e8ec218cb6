"""A map in characters, narrow enough for a phone."""

from collections.abc import Callable

from innkeep_rules.grid import Space, Square, Terrain, column_name
from innkeep_rules.grid.libraries import shapely

from .scene import UNKNOWN, Scene

WALL_ACROSS, WALL_DOWN, SHUT, OPEN = "-", "|", "+", "/"
_MARKS = {"zone": ":", "trap": "^", "aim": "!", "path": "*"}
_MEANINGS: dict[str, str] = {
    Terrain.ROUGH: "rough", Terrain.WATER: "water", Terrain.LOW: "low obstacle",
    Terrain.HIGH: "high obstacle", Terrain.GAP: "gap", Terrain.SOLID: "solid",
    UNKNOWN: "unexplored", WALL_DOWN: "wall", WALL_ACROSS: "wall",
    SHUT: "shut door", OPEN: "open door",
    **{mark: kind for kind, mark in _MARKS.items()},
}  # fmt: skip


def chart(scene: Scene) -> tuple[list[str], dict[str, str]]:
    """The rows around the action, and what the signs in them mean."""
    window, between = scene.close_up, _barriers(scene)
    marks = {
        square: mark
        for kind, mark in _MARKS.items()
        for marking in scene.markings
        if marking.kind == kind
        for square in filter(window.holds, marking.squares)
    }
    labels = {
        square: label
        for label, token in sorted(scene.tokens.items(), key=lambda item: item[1].health > 0)
        for square in filter(window.holds, token.space.squares())
    }
    width, margin = max([2, *map(len, labels.values())]), len(str(window.bottom)) + 1
    lines = [" " * margin + " ".join(column_name(x).ljust(width) for x in window.columns)]
    signs: set[str] = set()
    for y, row in zip(window.rows, scene.terrain_in(window), strict=True):
        line, under = str(y + 1).ljust(margin), " " * margin
        for x, terrain in zip(window.columns, row, strict=True):
            east, south = between((x, y), (x + 1, y)), between((x, y), (x, y + 1))
            ground = "" if (x, y) in labels else terrain + marks.get((x, y), "")
            line += labels.get((x, y), ground).ljust(width) + east
            under += south * width + " "
            signs.update(ground, east, south)
        lines += [line, under] if under.strip() else [line]
    key = {sign: meaning for sign, meaning in _MEANINGS.items() if sign in signs}
    return [line.rstrip() for line in lines], key


def _barriers(scene: Scene) -> Callable[[Square, Square], str]:
    """The sign for what a step between two squares would cross."""
    doors = scene.doors(scene.close_up)
    walls = [*(door.wall for door in doors), *scene.walls(scene.close_up)]
    tree = shapely.STRtree([shapely.LineString((wall[:2], wall[2:])) for wall in walls])

    def between(one: Square, other: Square) -> str:
        step = shapely.LineString((Space(*one).centre, Space(*other).centre))
        first = min(tree.query(step, "intersects"), default=None)
        if first is None:
            return " "
        if first < len(doors):
            return OPEN if doors[first].open else SHUT
        return WALL_DOWN if one[1] == other[1] else WALL_ACROSS

    return between
