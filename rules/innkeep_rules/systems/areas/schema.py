"""An area, as content: the grid of the room that has the same id."""

from collections.abc import Iterator
from enum import StrEnum
from functools import cached_property
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from innkeep_rules.grid import Board, Palette, Square, Terrain, between, name_of, read_square
from innkeep_rules.kernel import Model, System
from innkeep_rules.rulesets import is_dnd
from innkeep_rules.systems.seasons import SEASONS, Season
from innkeep_rules.vocabulary import Entry, Id

system = System(__package__, module="World", serves=is_dnd)

LONGEST_SIDE = 64
MOST_WARPS = 10
MOST_POINTS = 25
MOST_WATERS = 10
MOST_PLOTS = 1000
"""Limit on the world: squares of soil in an area."""

_CLIMATES: dict[str, tuple[Palette, ...]] = {
    "snow": ("fresh", "lush", "russet", "snow"),
    "wet-dry": ("wet", "wet", "dry", "dry"),
}


class Ground(StrEnum):
    """Any other sign in an area's rows is one of its `waters`."""

    OPEN = "."
    DECOR = "*"
    SOIL = ":"
    BRIDGE = "="
    BLOCKED = "#"


_FOOTING = frozenset(Ground) - {Ground.BLOCKED}


def _square(written: object) -> object:
    if isinstance(written, str) and not (written := read_square(written)):
        raise ValueError("A square is written like C4")
    return written


Written = Annotated[Square, BeforeValidator(_square)]
Side = Annotated[int, Field(ge=1, le=LONGEST_SIDE)]
Label = Annotated[str, Field(pattern=r"\S", max_length=30)]


class Site(Model):
    label: Label
    """What players see it called."""
    at: Written
    """Its top left square."""
    size: tuple[Side, Side] = (1, 1)
    """Its width and height, in squares."""

    @property
    def far_corner(self) -> Square:
        return self.at[0] + self.size[0] - 1, self.at[1] + self.size[1] - 1

    @property
    def squares(self) -> Iterator[Square]:
        return between(self.at, self.far_corner)

    def steps_from(self, square: Square) -> int:
        spans = zip(self.at, square, self.far_corner, strict=True)
        return sum(max(least - mine, 0, mine - most) for least, mine, most in spans)


class Point(Site):
    """A point of interest, whose kind is a tag of its room, or a landmark, which is only seen."""

    kind: Id
    """A word such as `bed`, `mine` or `pen`."""
    landmark: bool = False
    """Whether it is only something to see and walk to."""


class Cost(Model):
    """What a repair takes."""

    gold: int = Field(default=0, ge=0, le=1_000_000)
    """In GP."""
    items: dict[Id, Annotated[int, Field(ge=1, le=10_000)]] = Field(default={}, max_length=5)
    """How many of each item."""


class Warp(Site):
    """A way out of an area."""

    to: Id
    """The room that it leads to."""
    square: Written | None = None
    """Where it lands. By default, that is the spawn."""
    kind: Id = "path"
    """What sort of way it is. Warps of one kind between two areas are mended together."""
    locked: bool = False
    """Whether it is closed until it is repaired."""
    repairs: Cost = Cost(gold=10)
    """What opening it takes."""

    @model_validator(mode="after")
    def _can_be_mended(self) -> Self:
        if self.locked and not (self.repairs.gold or self.repairs.items):
            raise ValueError("The repairs of a locked warp need some gold or some items")
        return self


class Area(Entry):
    """The map of a room in the world."""

    room: Id
    """The room that it is the map of."""
    rows: tuple[Annotated[str, Field(min_length=1, max_length=LONGEST_SIDE)], ...] = Field(
        min_length=1, max_length=LONGEST_SIDE
    )
    """One character for each square: `.` open, `*` decor, `:` soil, `=` bridge, `#` blocked, or a
    letter from `waters`."""
    waters: dict[Annotated[str, Field(pattern="^[a-z]$")], Id] = Field(
        default={}, max_length=MOST_WATERS
    )
    """The habitat that each letter stands for."""
    spawn: Written
    """The square where characters arrive."""
    warps: tuple[Warp, ...] = Field(default=(), max_length=MOST_WARPS)
    """Its ways out."""
    points: tuple[Point, ...] = Field(default=(), max_length=MOST_POINTS)
    """Its points of interest and landmarks."""
    outdoor: bool = True
    """Whether it has rain, and the seasons' colours."""
    climate: Literal["snow", "wet-dry"] = "snow"
    """With `wet-dry`, a day of snow is only cloudy."""
    palettes: dict[Season, Palette] = {}
    """Its colours in each season."""
    time_scale: float = Field(default=1, ge=0, le=10)
    """What the calendar's speed is multiplied by while someone is here."""

    @model_validator(mode="after")
    def _is_sound(self) -> Self:
        if len(set(map(len, self.rows))) > 1:
            raise ValueError("Its rows must be of one length")
        if unknown := set("".join(self.rows)).difference(Ground, self.waters):
            raise ValueError(f"“{min(unknown)}” is none of {' '.join(Ground)} or its waters")
        if len(self.soil) > MOST_PLOTS:
            raise ValueError(f"It can have {MOST_PLOTS:,} tillable squares at most")
        for site in (*self.warps, *self.points):
            if not (self.board.holds(site.at) and self.board.holds(site.far_corner)):
                raise ValueError(f"“{site.label}” lies outside the map")
        if fault := self.landing_fault(self.spawn):
            raise ValueError(f"Its spawn is {fault}")
        return self

    @cached_property
    def board(self) -> Board:
        signs = dict.fromkeys(_FOOTING, Terrain.OPEN) | dict.fromkeys(self.waters, Terrain.WATER)
        table = str.maketrans({str(sign): str(terrain) for sign, terrain in signs.items()})
        return Board(name=self.name[:60], rows=[row.translate(table) for row in self.rows])

    @cached_property
    def walkable(self) -> frozenset[Square]:
        return frozenset(self.squares_of("".join(_FOOTING)))

    @cached_property
    def clear(self) -> frozenset[Square]:
        """Walkable, and on no warp."""
        return self.walkable.difference(self.warp_on)

    @cached_property
    def soil(self) -> tuple[Square, ...]:
        return tuple(self.squares_of(Ground.SOIL))

    @cached_property
    def warp_on(self) -> dict[Square, Warp]:
        return {square: warp for warp in self.warps for square in warp.squares}

    def squares_of(self, signs: str) -> Iterator[Square]:
        for y, row in enumerate(self.rows):
            yield from ((x, y) for x, sign in enumerate(row) if sign in signs)

    def landing_fault(self, square: Square) -> str:
        """What is wrong with arriving on a square, if anything is."""
        if not self.board.holds(square):
            return "outside the map"
        if square not in self.walkable:
            return f"on {name_of(square)}, where nobody can walk"
        if warp := self.warp_on.get(square):
            return f"on the warp “{warp.label}”, which would bounce people on"
        return ""

    def palette(self, season: Season) -> Palette:
        usual = _CLIMATES[self.climate][SEASONS.index(season)] if self.outdoor else "indoors"
        return self.palettes.get(season, usual)
