"""Which part of a map is shown."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from innkeep_rules.grid import Marking, Space, Square, Token, name_of

LEAST, LEGIBLE, MOST = 12, 18, 30
"""Squares along a side. A phone gives each of 18 about 18 pixels, which a label needs."""
CLOSE_UP = 9
"""The side of a chart in characters. A wider one would wrap on a phone."""
MARGIN = 2
STEP = 2
"""A window moves in steps, so that most redraws find its ground in the cache."""


class Window(NamedTuple):
    """The right and bottom edges are just outside it."""

    left: int
    top: int
    right: int
    bottom: int

    @classmethod
    def over(cls, squares: Sequence[Square]) -> Self:
        xs, ys = zip(*squares, strict=True)
        return cls(min(xs), min(ys), max(xs) + 1, max(ys) + 1)

    @property
    def columns(self) -> range:
        return range(self.left, self.right)

    @property
    def rows(self) -> range:
        return range(self.top, self.bottom)

    @property
    def side(self) -> int:
        return max(self.right - self.left, self.bottom - self.top)

    @property
    def middle(self) -> Square:
        return (self.left + self.right) // 2, (self.top + self.bottom) // 2

    @property
    def name(self) -> str:
        first, last = name_of((self.left, self.top)), name_of((self.right - 1, self.bottom - 1))
        return first if first == last else f"{first} to {last}"

    def holds(self, square: Square) -> bool:
        return self.left <= square[0] < self.right and self.top <= square[1] < self.bottom

    def cut(self, rows: Sequence[str]) -> tuple[str, ...]:
        return tuple(row[self.left : self.right] for row in rows[self.top : self.bottom])


def around(bounds: Window, centre: Square, side: int = LEGIBLE) -> Window:
    """A square window, slid to lie within the bounds."""
    left = max(bounds.left, min(centre[0] - side // 2, bounds.right - side))
    top = max(bounds.top, min(centre[1] - side // 2, bounds.bottom - side))
    return Window(left, top, min(left + side, bounds.right), min(top + side, bounds.bottom))


def explored(extent: Window, fog: Sequence[str], unseen: str) -> Window:
    """What has been seen, with a margin. The rest would only make it smaller."""
    ends = [
        (x, y)
        for y, row in enumerate(fog)
        if (last := len(row.rstrip(unseen)))
        for x in (len(row) - len(row.lstrip(unseen)), last - 1)
    ]
    if not ends:
        return extent
    box = Window.over(ends)
    return around(extent, box.middle, max(LEAST, box.side + MARGIN))


def on_the_action(bounds: Window, tokens: Sequence[Token], markings: Sequence[Marking]) -> Window:
    """Any aim or path, whoever's turn it is, and as many others as stay legible."""
    if bounds.side <= LEGIBLE + MARGIN:
        return bounds
    box = action(bounds, tokens, markings, LEGIBLE - MARGIN)
    side = min(max(LEAST, box.side + 2 * MARGIN), max(LEGIBLE, box.side + MARGIN))
    x, y = box.middle
    return around(bounds, (x - x % STEP, y - y % STEP), side + side % STEP)


def action(
    bounds: Window, tokens: Sequence[Token], markings: Sequence[Marking], side: int
) -> Window:
    """The box about what must be shown, widened up to `side` for the nearest others."""
    plans = [marking for marking in markings if marking.kind in ("aim", "path")]
    needed = [square for plan in plans for square in plan.squares]
    needed += [square for token in tokens if token.current for square in token.space.squares()]
    anyone = min(tokens, key=lambda token: token.side != "party", default=None)
    box = Window.over(needed or [anyone.space.corner if anyone else bounds.middle])
    if plans and box.side > MOST:
        squares = plans[0].squares
        end = squares[-1] if plans[0].kind == "path" else Window.over(squares).middle
        return around(bounds, end, MOST - MARGIN)
    middle = Space(*box.middle)
    for token in sorted(tokens, key=lambda token: token.space.feet_to(middle)):
        wider = Window.over([box[:2], (box.right - 1, box.bottom - 1), *token.space.squares()])
        if wider.side <= max(box.side, side):
            box = wider
    return box
