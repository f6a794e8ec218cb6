"""Random words and files, so that nothing can be tuned to the sweep."""

import io
import json
from base64 import b64encode
from collections.abc import Callable
from functools import cache
from random import choice, choices, randint, sample
from typing import Any

from PIL import Image

from innkeep_bot.cli.bench.loopback import File
from innkeep_content import built_in_rules
from innkeep_rules.rulesets.d20 import ABILITIES
from innkeep_rules.systems.inventory import ITEMS

_STAT_BLOCK = """{name}
Medium Humanoid, Neutral
Armor Class 13
Hit Points 22 (4d8 + 4)
Speed 30 ft.
STR DEX CON INT WIS CHA
14 (+2) 12 (+1) 12 (+1) 10 (+0) 10 (+0) 8 (-1)
Challenge 1 (200 XP)
Actions
Cudgel. Melee Weapon Attack: +4 to hit, reach 5 ft. Hit: 5 (1d6 + 2) bludgeoning damage.
"""

FIELDS = {
    "character name": "{name}",
    "paste text": _STAT_BLOCK,
    "trigger reactions": "damage 1d4 fire\nalert {words}",
    "import-numbers numbers": "AC 17",
}
"""By form and field. Any other that is required and empty gets {words}."""


class Blanks(dict[str, object]):
    """For `str.format_map`: what it was given, or else a new value each time."""

    def __missing__(self, kind: str) -> str:
        return {
            "word": lambda: words(1),
            "words": lambda: words(6),
            "name": lambda: words(2),
            "square": lambda: f"{choice('BCDEFGHIJKLMN')}{randint(2, 14)}",
            "dice": lambda: f"{randint(2, 9)}d{choice((6, 8, 20))}kh2 + {randint(1, 5)}d4",
        }[kind]()


def words(count: int) -> str:
    return " ".join(sample(_vocabulary(), count))


def file(name: str, blanks: Blanks) -> File:
    return File(name, FILES[name](blanks).encode())


def pack(entries: int) -> str:
    """A tenth are monsters, a tenth spells, and the rest items. Shorter names would collide."""
    tables: dict[str, dict[str, Any]] = {"monsters": {}, "spells": {}, "items": {}}
    for number in range(entries):
        kind, likes = {
            0: ("monsters", ("wolf", "ogre", "skeleton", "bandit")),
            1: ("spells", ("fireball", "bless", "cure-wounds")),
        }.get(number % 10, ("items", ("dagger", "rope", "shield", "potion-of-healing")))
        entry = {"name": words(4), "like": f"{kind}.{choice(likes)}"}
        tables[kind][f"brew-{randint(0, 10**15)}"] = entry
    return json.dumps(tables)


def _trigger() -> str:
    alert = {"type": "AlertGamemaster", "args": {"message": words(5)}}
    return json.dumps({"event_type": "INTERACTION", "label": "Lever", "reaction": alert})


def _actor() -> str:
    """As Foundry exports one."""
    scores = {name: {"value": randint(8, 18)} for name in ABILITIES}
    levels = {"levels": randint(1, 20), "hd": {"denomination": "d10"}}
    calling = {"name": "Fighter", "type": "class", "system": levels}
    gear = [{"name": words(1), "type": "loot", "system": {}} for _ in range(30)]
    actor = {"name": words(2), "type": "character", "system": {"abilities": scores}}
    return json.dumps(actor | {"items": [calling, *gear]})


def _dungeon(side: int) -> str:
    """Painted, with a stub of wall for each 20 squares and a door for each 100."""

    def stub(length: int) -> list[dict[str, int]]:
        x, y = choices(range(1, side - length), k=2)
        across = choice((0, length))
        return [{"x": x, "y": y}, {"x": x + across, "y": y + length - across}]

    art = Image.effect_noise((side, side), 64).convert("RGB").resize((16 * side, 16 * side))
    art.save(saved := io.BytesIO(), "JPEG")
    grid = {"map_origin": {"x": 0, "y": 0}, "map_size": {"x": side, "y": side}}
    return json.dumps({
        "resolution": grid | {"pixels_per_grid": 16},
        "line_of_sight": [stub(2) for _ in range(side**2 // 20)],
        "portals": [{"bounds": stub(1), "closed": True} for _ in range(side**2 // 100)],
        "image": b64encode(saved.getvalue()).decode(),
    })  # fmt: skip


@cache
def _vocabulary() -> list[str]:
    names = built_in_rules().catalogue.names(ITEMS)
    return sorted({w for name in names for w in name.split() if w.isalpha() and w.istitle()})


_QUIRKS = {
    "species": {"wyrm": {"name": "Wyrm"}},
    "recipes": {"club": {"needs": {"timber": 1}, "makes": "club", "ticks": 1}},
}
"""A species that needs a GM's leave, and a recipe that is soon done."""

FILES: dict[str, Callable[[Blanks], str]] = {
    "pack.json": lambda _: pack(20),
    "quirks.json": lambda _: json.dumps(_QUIRKS),
    "dungeon.dd2vtt": lambda blanks: _dungeon(int(str(blanks["side"]))),
    "trigger.json": lambda _: _trigger(),
    "foundry.json": lambda _: _actor(),
    "omens.csv": lambda _: "\n".join(["Result", *(words(5) for _ in range(100))]),
    "balances.csv": lambda blanks: f"Character,XP,Gold\n{blanks['wizard']},50000,{randint(9, 999)}",
}
