"""What members see and touch. Each feature has its cogs, its cards and its buttons."""

from importlib import import_module

from innkeep_bot.ui.features import Feature

_PACKAGES = (
    "play",
    "dice",
    "characters",
    "advancement",
    "actions",
    "results",
    "reactions",
    "bag",
    "rests",
    "fights",
    "gm",
    "visitors",
    "setup",
    "rulesets",
    "undo",
    "lookup",
    "maps",
    "pictures",
    "atlas",
    "triggers",
    "inbox",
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
    "generic",
    "admin",
)

FEATURES: tuple[Feature, ...] = tuple(
    import_module(f"{__name__}.{name}").feature for name in _PACKAGES
)
