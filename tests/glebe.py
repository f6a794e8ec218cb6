"""A small farm for tests: three Tiled areas, with its items and crops."""

import json

TILES = {"~": 2, "=": 2}


def properties(**values):
    return [{"name": name, "value": value} for name, value in values.items()]


def thing(kind, name, x, y, /, **values):
    place = {"x": 16 * x, "y": 16 * y, "width": 16, "height": 16}
    return {"type": kind, "name": name, "properties": properties(**values), **place}


def warp(name, x, y, to, to_x, to_y, **values):
    return thing("warp", name, x, y, targetAreaId=to, targetX=to_x, targetY=to_y, **values)


def tiled(area, rows, *objects, **values):
    """`rows` has the signs of an area's own file, with `~` for a pond."""
    size, signs = {"width": len(rows[0]), "height": len(rows)}, "".join(rows)
    painted = {
        "ground": [TILES.get(sign, 1) for sign in signs],
        "decor": [int(sign in "*=") for sign in signs],
        "collision": [int(sign in "#~") for sign in signs],
        "tillable": [int(sign == ":") for sign in signs],
    }
    layers = [{"type": "tilelayer", "name": n, "data": data, **size} for n, data in painted.items()]
    pond = {"id": 1, "properties": properties(waterTag="pond")}
    return size | {
        "tilewidth": 16,
        "tileheight": 16,
        "properties": properties(**{"areaId": area, "outdoor": True} | values),
        "tilesets": [{"firstgid": 1, "tilecount": 2, "tiles": [pond]}],
        "layers": [*layers, {"type": "objectgroup", "name": "objects", "objects": list(objects)}],
    }


def documents():
    return {
        "maps/acre.json": tiled(
            "acre",
            ["......", ".::...", "...~=~", "###~.#"],
            thing("spawn", "default", 3, 0),
            thing("poi", "bed", 0, 0),
            warp("Door", 5, 0, "barn", 1, 0),
            warp("Punt", 4, 3, "barn", 2, 1, kind="boat", locked=True, repairItems="2 leek"),
            warp("Stile", 0, 2, "copse", 1, 0, locked=True, repairGold=3),
        ),
        "maps/barn.json": tiled(
            "barn",
            ["...:", "...."],
            thing("spawn", "default", 1, 1),
            warp("Out", 0, 0, "acre", 4, 0),
            outdoor=False,
            timeScale=0.5,
            climate="wet-dry",
        ),
        "maps/copse.json": tiled(
            "copse",
            ["...#."],
            thing("spawn", "default", 2, 0),
            thing("landmark", "oak", 4, 0),
            warp("Stile", 0, 0, "acre", 0, 1),
        ),
        "goods.json": [
            {"id": "leek", "seasons": ["spring"], "days": 2},
            {"id": "leek", "price": 5, "weight": 1},
            {"id": "leek-seeds", "cropId": "leek", "price": 1},
            {"id": "down"},
            {"id": "minnow"},
            {"id": "loach"},
            {"id": "chub"},
        ],
        "life.json": {
            "animals": {
                "goose": {"name": "Goose", "room": "acre", "feed": "leek", "produce": "down"}
            },
            "fish": {
                "minnow": {"item": "minnow", "habitats": "pond", "seasons": "spring"},
                "loach": {"item": "loach", "habitats": "pond", "weather": "rain"},
                "chub": {"item": "chub", "habitats": "weir"},
            },
            "weather": {"fair": {"seasons": ["spring", "summer"], "odds": {"clear": 1}}},
        },
    }


def files(written=None):
    return {name: json.dumps(document) for name, document in (written or documents()).items()}
