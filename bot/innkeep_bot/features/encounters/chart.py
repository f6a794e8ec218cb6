"""A forecast as a picture: three chances, and how long the fights ran."""

import io
from collections import Counter

from PIL import Image, ImageDraw

from innkeep_bot.painting.colours import (
    FRAME,
    GOLD,
    PALE_STONE,
    SCARLET,
    STONE,
    WATER,
    WHITE,
    Colour,
)
from innkeep_bot.painting.sheet import WIDTH, font

from .forecast import Estimate, Forecast, percent

HEIGHT, MARGIN = 860, 36
LARGE, SMALL = 38, 30
"""Letters that can still be read when a phone shows the picture at two fifths of its size."""
ROW, BAR = 124, 44
FLOOR, TALLEST = 790, 230
MOST_COLUMNS = 10

_INNER = WIDTH - 2 * MARGIN
_RESULTS = (
    ("victory", "won", WATER),
    ("unfinished", "unfinished", PALE_STONE),
    ("defeat", "lost", SCARLET),
)


def chart(forecast: Forecast) -> bytes:
    image = Image.new("RGB", (WIDTH, HEIGHT), FRAME)
    pen = ImageDraw.Draw(image)
    _chance(pen, 0, "The party wins", forecast.win, WATER)
    _chance(pen, 1, "Someone drops to 0 HP", forecast.drop, GOLD)
    _chance(pen, 2, "Someone dies", forecast.death, SCARLET)
    _lengths(pen, forecast)
    image.save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def _chance(
    pen: ImageDraw.ImageDraw, row: int, label: str, estimate: Estimate, colour: Colour
) -> None:
    top = MARGIN + row * ROW + LARGE + 12
    pen.text((MARGIN, top - 14), label, WHITE, font(LARGE), "ls")
    pen.text((WIDTH - MARGIN, top - 14), percent(estimate.value), WHITE, font(LARGE), "rs")
    value, low, high = (MARGIN + share * _INNER for share in estimate)
    pen.rectangle((MARGIN, top, WIDTH - MARGIN, top + BAR), STONE)
    if estimate.value:
        pen.rectangle((MARGIN, top, value, top + BAR), colour)
    whisker = ((low, 10, low, BAR - 10), (low, BAR / 2, high, BAR / 2), (high, 10, high, BAR - 10))
    for ink, width in ((FRAME, 9), (WHITE, 3)):
        for left, upper, right, lower in whisker:
            pen.line((left, top + upper, right, top + lower), ink, width)


def _lengths(pen: ImageDraw.ImageDraw, forecast: Forecast) -> None:
    longest = max(rounds for rounds, _ in forecast.endings)
    span = -(-longest // MOST_COLUMNS)
    columns = [Counter[str]() for _ in range(0, longest, span)]
    for (rounds, result), count in forecast.endings.items():
        columns[(rounds - 1) // span][result] += count
    _heading(pen, {result for _, result in forecast.endings})
    width, scale = _INNER / len(columns), TALLEST / max(each.total() for each in columns)
    for place, column in enumerate(columns):
        middle, top = MARGIN + (place + 0.5) * width, float(FLOOR)
        for result, _, colour in _RESULTS:
            if height := column[result] * scale:
                pen.rectangle(
                    (middle - 0.4 * width, top - height, middle + 0.4 * width, top), colour
                )
                top -= height
        if column:
            share = percent(column.total() / forecast.trials)
            pen.text((middle, top - 10), share, WHITE, font(SMALL), "ms")
        label = f"{place * span + 1}-" * (span > 1) + str((place + 1) * span)
        pen.text((middle, FLOOR + 14), label, WHITE, font(SMALL - 4 * (span > 1)), "mt")
    pen.line((MARGIN, FLOOR, WIDTH - MARGIN, FLOOR), PALE_STONE, 2)


def _heading(pen: ImageDraw.ImageDraw, results: set[str]) -> None:
    """The key runs in the order in which the columns are stacked."""
    line, right = FLOOR - TALLEST - 80, float(WIDTH - MARGIN)
    pen.text((MARGIN, line), "Rounds fought", WHITE, font(LARGE), "ls")
    for _, word, colour in (each for each in reversed(_RESULTS) if each[0] in results):
        pen.text((right, line), word, WHITE, font(SMALL), "rs")
        right -= pen.textlength(word, font(SMALL)) + 10
        pen.rectangle((right - 24, line - 24, right, line), colour)
        right -= 50
