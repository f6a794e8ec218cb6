"""`REGION/mines/NAME.toml`, from whose seed come a room for each floor and the veins in it."""

from collections.abc import Sequence
from random import Random
from typing import Annotated, Any

from pydantic import Field

from innkeep_content.importers.sources import Entries, Source
from innkeep_rules.kernel import Model
from innkeep_rules.systems.mines import MINES, MOST_FLOORS
from innkeep_rules.systems.world import ROOMS
from innkeep_rules.vocabulary import Id, Some

from .references import with_keys

_SHAPES = (
    "A low gallery on leaning props.",
    "A round chamber, cut by many hands.",
    "A crack in the rock, widened just enough.",
    "A sloping tunnel with rails down the middle.",
    "A cavern that the miners broke into.",
)
_DETAILS = (
    "Water drips somewhere ahead.",
    "Old candle ends line a ledge.",
    "The air is warm and still.",
    "A barrow lies on its side.",
    "Tally marks cover one wall.",
)
_HAZARDS = ("loose rock", "a rotten prop", "a hidden shaft")


class WrittenMine(Model):
    """A file in a region's `mines/`, which becomes a mine and a room for each floor."""

    name: str = ""
    """What players see. Without it, it is made from the file's name."""
    description: str = ""
    """Words to show with it."""
    room: Id
    """The room that has its entrance."""
    point: Id = "mine"
    """The point of interest or tag of that room which is its entrance."""
    seed: int | str | None = None
    """The same seed always gives the same floors."""
    floors: int = Field(default=10, ge=1, le=MOST_FLOORS)
    """How many."""
    ores: Annotated[Some[Id], Field(min_length=1, max_length=20)]
    """Items, from those near the top to those at the bottom."""
    npcs: Annotated[Some[Id], Field(max_length=20)] = ()
    """Hostile ones, in the same order."""


def entries_in(document: Any, source: Source) -> Entries | None:
    if not source.holds(document, "mines"):
        return None
    mine = WrittenMine.model_validate(with_keys(document, "room ores npcs", source.region))
    name, seed = mine.name or source.title, source.key if mine.seed is None else mine.seed
    keys = [mine.room, *(f"{source.key}-{depth}" for depth in range(1, mine.floors + 1))]
    rooms, floors = {}, []
    for depth, key in enumerate(keys[1:], start=1):
        luck = Random(f"{seed}/{depth}")
        exits = dict(zip(("up", "down"), keys[depth - 1 : depth + 2 : 2], strict=False))
        rooms[key] = {"name": f"{name}, Floor {depth}", "exits": exits, **_room(luck, mine, depth)}
        veins = _drawn(luck, mine.ores, depth / mine.floors, 4 + _below(luck, 3))
        floors.append({"room": key, "veins": veins, "ladder": 2 + _below(luck, len(veins) - 1)})
    entry = mine.model_dump(include={"description", "room", "point"})
    return {ROOMS.name: rooms, MINES.name: {source.key: entry | {"name": name, "floors": floors}}}


def _room(luck: Random, mine: WrittenMine, depth: int) -> dict[str, Any]:
    shape, detail, hazard = (w[_below(luck, len(w))] for w in (_SHAPES, _DETAILS, _HAZARDS))
    way_down = depth / mine.floors
    blow = {"damage": f"{1 + depth // 3}d4", "type": "bludgeoning"}
    check = {"check": "perception", "dc": 10 + depth // 2, "fail": blow}
    trap = {"label": hazard, "on": "enter", "affects": "party", "cooldown": 100, "ops": check}
    return {
        "description": f"{shape} {detail}",
        "npcs": _drawn(luck, mine.npcs, way_down, 1 + int(way_down * (1 + luck.random()))),
        "triggers": [trap] if luck.random() < way_down else [],
    }


def _drawn(luck: Random, ranked: Sequence[str], way_down: float, count: int) -> list[str]:
    """From around the place in the list that is as far along as the floor is deep."""
    places = (int(way_down * len(ranked) + 1 - 2.5 * luck.random()) for _ in range(count))
    return [ranked[max(0, min(place, len(ranked) - 1))] for place in places if ranked]


def _below(luck: Random, limit: int) -> int:
    """Only `random()` is promised to give the same numbers in every version of Python."""
    return int(luck.random() * limit)
