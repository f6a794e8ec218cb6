"""A map in characters, narrow enough for a phone."""

from innkeep_rules.grid import Terrain, column_name
from innkeep_rules.grid.libraries import shapely

from .scene import UNKNOWN, Scene

WALL_ACROSS, WALL_DOWN, SHUT, OPEN = "-", "|", "+", "/"
_EAST, _SOUTH = (1, 0), (0, 1)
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
    window, barriers = scene.close_up, _barriers(scene)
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
            east, south = (barriers.get((x, y, *heading), " ") for heading in (_EAST, _SOUTH))
            ground = "" if (x, y) in labels else terrain + marks.get((x, y), "")
            line += labels.get((x, y), ground).ljust(width) + east
            under += south * width + " "
            signs.update(ground, east, south)
        lines += [line, under] if under.strip() else [line]
    key = {sign: meaning for sign, meaning in _MEANINGS.items() if sign in signs}
    return [line.rstrip() for line in lines], key


def _barriers(scene: Scene) -> dict[tuple[int, int, int, int], str]:
    """The sign for what a step crosses, by its square and heading. A door comes before a wall."""
    window, doors = scene.close_up, scene.doors(scene.close_up)
    walls = [*(door.wall for door in doors), *scene.walls(window)]
    tree = shapely.STRtree([shapely.LineString((wall[:2], wall[2:])) for wall in walls])
    steps = [(x, y, *way) for x in window.columns for y in window.rows for way in (_EAST, _SOUTH)]
    lines = [((x + 0.5, y + 0.5), (x + east + 0.5, y + south + 0.5)) for x, y, east, south in steps]
    signs = {}
    for step, met in sorted(tree.query(shapely.linestrings(lines), "intersects").T.tolist())[::-1]:
        if met < len(doors):
            signs[steps[step]] = OPEN if doors[met].open else SHUT
        else:
            signs[steps[step]] = WALL_DOWN if steps[step][2:] == _EAST else WALL_ACROSS
    return signs
