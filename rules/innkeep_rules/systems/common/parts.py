from innkeep_rules.kernel import TOPICS, Registry, System
from innkeep_rules.rulesets.d20 import D20
from innkeep_rules.systems import (
    advancement,
    adventures,
    areas,
    atlas,
    attacks,
    characters,
    checks,
    crafting,
    creatures,
    custody,
    effects,
    encounters,
    farming,
    fights,
    fishing,
    guilds,
    inbox,
    inventory,
    ledger,
    library,
    light,
    loot,
    magic,
    maps,
    mines,
    notes,
    pace,
    pools,
    powers,
    rests,
    rolling,
    scenes,
    screens,
    seasons,
    settings,
    shops,
    stats,
    suggestions,
    summons,
    tactics,
    traps,
    visitors,
    vitals,
    world,
    zones,
)

system = System(__package__, serves=lambda ruleset: not isinstance(ruleset, D20))

_OF_DND_ALONE = (
    advancement, adventures, areas, atlas, attacks, crafting, encounters, farming, fishing, guilds,
    inventory, ledger, light, loot, magic, maps, mines, seasons, shops, summons, tactics, traps,
    visitors, world, zones,
)  # fmt: skip
_ENGINE = (
    characters, checks, creatures, effects, fights, pace, pools, powers, rests, rolling, screens,
    stats, vitals,
)  # fmt: skip
"""Any game can use their work, but their commands and content are in D&D's terms."""
_NEUTRAL_TOPICS = ("creature", "targets", "own", "macro", "domain")

system.excludes(*(package.system for package in _OF_DND_ALONE))
system.displaces(*(package.system for package in _ENGINE))
system.borrows(screens.Say, pace.LoseTable)
for _lender in (*system.displaced, suggestions.system):
    for _socket, _topic, _ in _lender.plugged:
        if _socket is TOPICS and _topic not in _NEUTRAL_TOPICS:
            system.plugs(TOPICS, _topic)(lambda _turn, _ask: ())

STAYING = (
    *(kind.__name__ for kind in (settings.Options, library.Library, scenes.Absence)),
    *Registry(notes.system, inbox.system, custody.system).records,
)
"""The records that belong to the server, and stay when its game is set aside."""
