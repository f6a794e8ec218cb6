"""A map in words. It is plain text: whoever puts it in Markdown escapes it."""

import math
from collections.abc import Iterator

from innkeep_rules.grid import Door, Marking, Token, name_of

from .scene import Scene
from .window import Window

MOST_DOORS = 12


def in_brief(scene: Scene) -> str:
    """A picture's alt text."""
    creatures = [
        f"{token.name} ({label}) at {name_of(token.space.corner)}, {token.state}"
        + ", whose turn it is" * token.current
        for label, token in _nearest_first(scene)
    ]
    return (
        ". ".join([f"Map, {scene.window.name}", *creatures, *map(_marking, scene.markings)]) + "."
    )


def in_full(scene: Scene) -> dict[str, list[str]]:
    """Lines under each heading that has any."""
    actor = next((token for token in scene.tokens.values() if token.current), None)
    sections: dict[str, list[str]] = {"Party": [], "Enemies": []}
    for label, token in _nearest_first(scene):
        facts = ", ".join(_facts(scene, token, actor))
        sections["Party" if token.side == "party" else "Enemies"].append(
            f"{label} · {token.name}: {facts}"
        )
    sections["Areas"] = [_marking(marking) for marking in scene.markings]
    doors = scene.doors(scene.action)
    doors.sort(key=lambda door: math.dist(door.wall[:2], scene.action.middle))
    sections["Doors nearby"] = [_door(scene, door) for door in doors[:MOST_DOORS]]
    if len(doors) > MOST_DOORS:
        sections["Doors nearby"].append(f"and {len(doors) - MOST_DOORS} more")
    return {heading: lines for heading, lines in sections.items() if lines}


def _nearest_first(scene: Scene) -> list[tuple[str, Token]]:
    tokens = list(scene.tokens.items())
    if actor := next((token for _, token in tokens if token.current), None):
        tokens.sort(key=lambda item: (not item[1].current, item[1].space.feet_to(actor.space)))
    return tokens


def _facts(scene: Scene, token: Token, actor: Token | None) -> Iterator[str]:
    squares = token.space.squares()
    yield Window.over(squares).name
    yield token.state
    if token.current:
        yield "whose turn it is"
    elif actor:
        yield f"{token.space.feet_to(actor.space)} ft away"
    if token.unseen:
        yield "unseen"
    if not any(map(scene.window.holds, squares)):
        yield "outside the picture"


def _marking(marking: Marking) -> str:
    squares = marking.squares
    if marking.kind == "path":
        where = f"from {name_of(squares[0])} to {name_of(squares[-1])}"
    else:
        box = Window.over(squares)
        filled = len(squares) == len(box.columns) * len(box.rows)
        where = box.name if filled else f"{len(squares)} squares within {box.name}"
    return f"{marking.name} ({marking.kind}): {where}"


def _door(scene: Scene, door: Door) -> str:
    """By the squares on either side of its middle."""
    x, y, to_x, to_y = door.wall
    across, down = (0.5, 0) if abs(to_y - y) > abs(to_x - x) else (0, 0.5)
    sides = (
        (math.floor((x + to_x) / 2 + way * across), math.floor((y + to_y) / 2 + way * down))
        for way in (-1, 1)
    )
    names = [name_of(square) for square in sides if scene.extent.holds(square)]
    where = f"Between {names[0]} and {names[1]}" if len(names) > 1 else f"At {''.join(names)}"
    state = "open" if door.open else "locked" if door.locked else "shut"
    return f"{where}: {state}" + ", secret" * door.secret
