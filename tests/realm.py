"""A small world for tests, one thing to a file."""

from io import BytesIO
from zipfile import ZipFile

FILES = {
    "vale/rooms/green.toml": """
        name = "Green"
        description = "Short grass."
        start = true
        home = true
        npcs = ["miller"]
        objects = ["cudgel", "salve"]
        restock_ticks = 10
        tags = "stall"
        exits = { north = "gate", east = "fen:edge", down = "cellar" }
    """,
    "vale/rooms/gate.toml": """
        name = "Gate"
        npcs = ["warden", "pedlar"]
        exits = { south = "green", up = "tower" }
    """,
    "vale/rooms/tower.toml": 'name = "Tower"\nexits = { down = "gate" }',
    "vale/rooms/cellar.toml": """
        name = "Cellar"
        exits = { up = "green" }
        triggers = [
            { name = "Loose step", on = "enter", ops = { damage = "3" } },
            { label = "Crate", on = "interaction", hidden = false, ops = { spawn = "rat" } },
        ]
    """,
    "vale/npcs/miller.toml": """
        talk = ["Fine weather.", "Flour is dear."]
        [errand]
        ask = "Rid me of a leech, and bring its fang."
        thanks = "Bless you."
        slay = { "fen:leech" = 1 }
        bring = { "fen:fang" = 1 }
        reward = { gold = 3, items = { "item:torch" = 2 } }
    """,
    "vale/npcs/warden.toml": "guard = true\ncombat = { hp = 500, attack = 40 }",
    "vale/npcs/pedlar.toml": 'wanders = ["tower"]\nwander_ticks = 10\ntalk = "Pins!"',
    "vale/objects/cudgel.toml": 'kind = "weapon"\ndamage = 4',
    "vale/objects/salve.toml": 'kind = "consumable"\nheal = 5',
    "fen/rooms/edge.toml": """
        name = "Fen Edge"
        exits = { west = "vale:green", east = "pool", north = "lair" }
    """,
    "fen/rooms/pool.toml": """
        name = "Black Pool"
        npcs = ["leech"]
        exits = { west = "edge", on = "isle" }
    """,
    "fen/rooms/isle.toml": 'name = "Isle"\nexits = { back = "pool" }',
    "fen/rooms/lair.toml": 'name = "Lair"\nnpcs = ["spider"]\nexits = { south = "edge" }',
    "fen/npcs/leech.toml": """
        hostile = true
        respawn_ticks = 20
        drops = ["fang"]
        gold = 1
        combat = { hp = 60, attack = 1, attack_name = "Suck", defense = 0, xp = 10 }
    """,
    "fen/npcs/spider.toml": 'monster = "monster:giant_spider"\nhostile = true\nrespawn_ticks = 4',
    "fen/objects/fang.toml": "weight = 0.1",
}


def write(folder, files=FILES):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return folder


def zipped(files=FILES):
    with ZipFile(data := BytesIO(), "w") as archive:
        for name, text in files.items():
            archive.writestr(f"realm/{name}", text)
    return data.getvalue()
