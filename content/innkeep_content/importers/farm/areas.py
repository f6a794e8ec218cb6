"""A Tiled map, or `REGION/areas/NAME.toml`. Each is an area, and the room that it belongs to."""

from typing import Any

from pydantic import ValidationError

from innkeep_content.faults import explained
from innkeep_content.importers.sources import Entries, Source
from innkeep_content.importers.world.references import with_keys
from innkeep_rules.kernel import Refused
from innkeep_rules.systems.areas import AREAS, BED, Area
from innkeep_rules.systems.world import ROOMS
from innkeep_rules.vocabulary import title

_OF_THE_ROOM = ("npcs", "objects", "start")
_PARTS_OF_MAPS = (".tsx", ".tsj", ".tx", ".tj")


def entries_in(document: Any, source: Source) -> Entries | None:
    if isinstance(document, dict) and {"layers", "tilewidth"} <= document.keys():
        from .tiled import read_area  # It loads Pillow and Shapely, which most starts do without.

        key, written = read_area(document, source)
    elif _is_part_of_a_map(document, source):
        return {}
    elif source.holds(document, "areas"):
        key, written = source.key, document
    else:
        return None
    region, _, stem = key.rpartition(".")
    written = with_keys(written, "npcs objects", region)
    table = {name: value for name, value in written.items() if name not in _OF_THE_ROOM}
    table = {"name": title(stem), **table, "room": key}
    if isinstance(warps := table.get("warps"), list):
        table["warps"] = [_keyed(warp, region) for warp in warps]
    try:
        area = Area.model_validate(table)
    except ValidationError as error:  # Its places are the table's, and not a Tiled document's.
        raise Refused("\n".join(explained(error, table))) from error
    room = _room(area) | {n: written[n] for n in _OF_THE_ROOM if n in written}
    return {AREAS.name: {key: table}, ROOMS.name: {key: room}}


def _is_part_of_a_map(document: Any, source: Source) -> bool:
    """A tileset or a template, which is read along with each map that names it."""
    kind = document.get("type") if isinstance(document, dict) else None
    return kind in ("tileset", "template") or source.path.lower().endswith(_PARTS_OF_MAPS)


def _keyed(warp: Any, region: str) -> Any:
    if isinstance(warp, dict) and "repairs" in warp:
        warp = warp | {"repairs": with_keys(warp["repairs"], "items")}
    return with_keys(warp, "to", region)


def _room(area: Area) -> dict[str, Any]:
    """It has one exit to each place, named after a warp that is open if there is one."""
    exits: dict[str, str] = {}
    for warp in sorted(area.warps, key=lambda warp: warp.locked):
        if warp.to not in (area.room, *exits.values()):
            exits[f"{warp.label[:27]} {len(exits) + 1}" if warp.label in exits else warp.label] = (
                warp.to
            )
    tags = list(dict.fromkeys(point.kind for point in area.points if not point.landmark))
    about = area.model_dump(include={"name", "description"})
    return about | {"exits": exits, "tags": tags, "home": BED in tags}
