"""What members see and touch. Each feature has its cogs, its cards and its buttons."""

from . import (
    actions,
    advancement,
    bag,
    characters,
    dice,
    fights,
    gm,
    journal,
    lookup,
    play,
    reactions,
    rests,
    results,
    setup,
    visitors,
)

FEATURES = (
    play.feature,
    dice.feature,
    characters.feature,
    advancement.feature,
    actions.feature,
    results.feature,
    reactions.feature,
    bag.feature,
    rests.feature,
    fights.feature,
    gm.feature,
    visitors.feature,
    setup.feature,
    journal.feature,
    lookup.feature,
)
