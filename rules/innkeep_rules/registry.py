"""The systems in play, lowest first. A system imports only those before it."""

from importlib import import_module

from innkeep_rules.kernel import Registry

ORDER = (
    "settings",
    "creatures",
    "stats",
    "scenes",
    "turns",
    "positions",
    "pools",
    "powers",
    "effects",
    "checks",
    "vitals",
    "attacks",
    "magic",
    "zones",
    "light",
    "inventory",
    "fights",
    "tactics",
    "visitors",
    "rests",
    "summons",
    "rolling",
    "characters",
    "advancement",
    "inbox",
    "maps",
    "traps",
    "atlas",
    "library",
    "pace",
    "screens",
    "ledger",
    "loot",
    "notes",
    "encounters",
    "adventures",
    "guilds",
    "world",
    "seasons",
    "areas",
    "shops",
    "crafting",
    "farming",
    "fishing",
    "mines",
    "tables",
    "custody",
    "suggestions",
    "undo",
    "common",
    "generic",
)
"""Packages under `systems`. Hooks run in this order, and `make lint` holds imports to it."""

SYSTEMS = tuple(import_module(f"innkeep_rules.systems.{name}") for name in ORDER)
REGISTRY = Registry(*(package.system for package in SYSTEMS))
