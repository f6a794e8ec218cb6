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
    traps,
    visitors,
    vitals,
    world,
    zones,
)

system = System(__package__, serves=lambda ruleset: not isinstance(ruleset, D20))

_DND = [
    package.system
    for package in (
        advancement, adventures, areas, atlas, attacks, characters, checks, crafting, creatures,
        effects, encounters, farming, fights, fishing, guilds, inventory, ledger, light, loot,
        magic, maps, mines, pace, pools, powers, rests, rolling, screens, seasons, shops, stats,
        summons, traps, visitors, vitals, world, zones,
    )
]  # fmt: skip
system.displaces(*_DND)
system.borrows(screens.Say, pace.LoseTable)

_NEUTRAL_TOPICS = ("creature", "targets", "own", "macro")
for _lender in (*_DND, suggestions.system):
    for _socket, _topic, _ in _lender.plugged:
        if _socket is TOPICS and _topic not in _NEUTRAL_TOPICS:
            system.plugs(TOPICS, _topic)(lambda _turn, _ask: ())
system.plugs(TOPICS, "domain")(lambda turn, _ask: turn.registry.domains)

STAYING = (
    *(kind.__name__ for kind in (settings.Options, library.Library, scenes.Absence)),
    *Registry(notes.system, inbox.system, custody.system).records,
)
"""The records that belong to the server, and stay when its game is set aside."""
