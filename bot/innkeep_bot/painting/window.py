"""Which part of a map is shown."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from innkeep_rules.grid import Board, Marking, Space, Square, Token, name_of

LEAST, LEGIBLE, MOST = 12, 18, 30
"""Squares along a side. A phone gives each of 18 about 18 pixels, which a label needs."""
CLOSE_UP = 10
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


def all_of(board: Board) -> Window:
    return Window(0, 0, board.width, board.height)


def around(board: Board, centre: Square, side: int = LEGIBLE) -> Window:
    """A square window, slid to lie on the board."""
    left, top = (
        max(0, min(middle - side // 2, length - side))
        for middle, length in zip(centre, (board.width, board.height), strict=True)
    )
    return Window(left, top, min(left + side, board.width), min(top + side, board.height))


def on_the_action(board: Board, tokens: Sequence[Token], markings: Sequence[Marking]) -> Window:
    """Any aim or path, whoever's turn it is, and as many others as stay legible, nearest first."""
    if all_of(board).side <= LEGIBLE + MARGIN:
        return all_of(board)
    planned = [square for m in markings if m.kind in ("aim", "path") for square in m.squares]
    actor = [square for token in tokens if token.current for square in token.space.squares()]
    anyone = sorted(tokens, key=lambda token: token.side != "party")
    needed = planned + actor or [
        anyone[0].space.corner if anyone else board.start or all_of(board).middle
    ]
    box = Window.over(needed)
    if box.side > MOST:
        return around(board, _end_of_the_plan(markings) if planned else needed[0], MOST)
    middle = Space(*box.middle)
    for token in sorted(tokens, key=lambda token: token.space.feet_to(middle)):
        wider = Window.over([box[:2], (box.right - 1, box.bottom - 1), *token.space.squares()])
        if wider.side <= max(box.side, LEGIBLE - MARGIN):
            box = wider
    side = max(LEAST, box.side + 2 * MARGIN)
    side = min(side, max(LEGIBLE, box.side + MARGIN))
    x, y = box.middle
    return around(board, (x - x % STEP, y - y % STEP), side + side % STEP)


def _end_of_the_plan(markings: Sequence[Marking]) -> Square:
    plan = next(m for m in markings if m.kind in ("aim", "path") and m.squares)
    return plan.squares[-1] if plan.kind == "path" else Window.over(plan.squares).middle
