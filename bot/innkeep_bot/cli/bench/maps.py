"""`map`: redrawing 30×30 squares with 20 tokens, against plain Pillow doing the same."""

import io
from itertools import count
from random import Random
from typing import Any

from PIL import Image, ImageDraw, ImageFont

from innkeep_bot.painting import Scene, in_brief
from innkeep_bot.painting.easel import paint
from innkeep_rules.grid import Board, MapView, Space, Terrain, Token, column_name

from .timing import cpu_ratio

SIDE, TOKENS, PARTY = 30, 20, 5
CELL, BORDER = 30, 38
FILLS = dict(
    zip(Terrain, ("wheat", "tan", "skyblue", "peru", "gray", "black", "dimgray"), strict=True)
)


def redraw() -> float:
    """Between redraws the turn passes, a token moves and another is hurt."""
    views = _a_fight(turns=200)
    first = _ours(views[0])
    size, font = Image.open(io.BytesIO(first)).size, ImageFont.load_default(16)
    if len(first) > len(theirs := _plain(views[0], size, font)):
        raise RuntimeError(f"Our map has {len(first)} bytes, and the plain one {len(theirs)}.")
    our_turns, their_turns = count(), count()
    return cpu_ratio(
        lambda: _ours(views[next(our_turns) % len(views)]),
        lambda: _plain(views[next(their_turns) % len(views)], size, font),
        seconds=0.1,
    )


def _ours(view: MapView) -> bytes:
    scene = Scene(view, whole=True)
    in_brief(scene)
    return paint(scene).data


def _plain(
    view: MapView, size: tuple[int, int], font: ImageFont.FreeTypeFont | ImageFont.ImageFont
) -> bytes:
    """Flat squares, walls, coordinates and labelled discs with health, saved with the defaults."""
    image = Image.new("RGB", size, "black")
    pen = ImageDraw.Draw(image)

    def at(*squares: float) -> tuple[Any, ...]:
        return tuple(BORDER + CELL * each for each in squares)

    for y, row in enumerate(view.board.rows):
        pen.text(at(-0.6, y + 0.5), str(y + 1), "white", font, "mm")
        pen.text(at(y + 0.5, -0.6), column_name(y), "white", font, "mm")
        for x, kind in enumerate(row):
            pen.rectangle(at(x, y, x + 1, y + 1), FILLS[Terrain(kind)], "gray")
    for wall in view.board.walls:
        pen.line(at(*wall), "black", 6)
    for number, token in enumerate(view.tokens):
        x, y, _ = token.space
        fill = "blue" if token.side == "party" else "red"
        pen.ellipse(at(x, y, x + 1, y + 1), fill, "gold" if token.current else "black", 2)
        pen.text(at(x + 0.5, y + 0.5), f"G{number}", "white", font, "mm")
        pen.rectangle(at(x, y + 0.85, x + token.health, y + 1), "green")
    file = io.BytesIO()
    image.save(file, "PNG")
    return file.getvalue()


def _a_fight(turns: int) -> list[MapView]:
    chance = Random(1)
    corners = [(chance.randrange(SIDE - 4), chance.randrange(SIDE - 4)) for _ in range(36)]
    board = Board(
        rows=["." * SIDE] * SIDE,
        walls=[(x, y, x + 4 * (x % 2), y + 4 * (1 - x % 2)) for x, y in corners[18:]],
    )
    for (x, y), terrain in zip(corners, [*Terrain][1:] * 3, strict=False):
        board = board.painted(Space(x, y, chance.randint(1, 4)).squares(), terrain)

    def anywhere() -> Space:
        return Space(chance.randrange(SIDE), chance.randrange(SIDE))

    tokens = [
        Token(f"Goblin {n + 1}", anywhere(), "party" if n < PARTY else "enemy", 1, "standing")
        for n in range(TOKENS)
    ]
    views = []
    for turn in range(turns):
        mover, hurt = turn % TOKENS, chance.randrange(TOKENS)
        tokens[mover] = tokens[mover]._replace(space=anywhere())
        tokens[hurt] = tokens[hurt]._replace(health=chance.random())
        shown = [token._replace(current=n == mover) for n, token in enumerate(tokens)]
        views.append(MapView(board=board, tokens=tuple(shown)))
    return views
