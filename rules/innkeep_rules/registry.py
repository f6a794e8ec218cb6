"""The systems in play, lowest first. A system imports only those before it."""

from innkeep_rules.kernel import Registry
from innkeep_rules.systems import (
    advancement,
    attacks,
    characters,
    checks,
    creatures,
    effects,
    fights,
    inventory,
    magic,
    pools,
    positions,
    powers,
    rests,
    rolling,
    scenes,
    settings,
    stats,
    suggestions,
    tactics,
    turns,
    undo,
    vitals,
)

SYSTEMS = (
    settings,
    creatures,
    stats,
    scenes,
    turns,
    positions,
    pools,
    powers,
    effects,
    checks,
    vitals,
    attacks,
    magic,
    inventory,
    fights,
    tactics,
    rests,
    rolling,
    characters,
    advancement,
    suggestions,
    undo,
)

REGISTRY = Registry(*(package.system for package in SYSTEMS))
