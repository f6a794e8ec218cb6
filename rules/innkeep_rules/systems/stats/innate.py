"""A stat block's own lines, said as effects, so that one calculation covers them too."""

from collections.abc import Iterator

from innkeep_rules.kernel import Catalogue
from innkeep_rules.vocabulary import Effect, Modifier, StatBlock

from .state import FEATURES, INNATE, system
from .traits import Trait

_UNARMORED = Effect(
    name="Unarmored",
    quiet=True,
    modifiers=Modifier(stat="ac", base="10 + dex", when="not self.armored"),
)


@system.plugs(INNATE, "stat block")
def written_traits(catalogue: Catalogue, block: StatBlock) -> Iterator[Trait]:
    modifiers = [
        Modifier(stat=stats, grant=grant)
        for grant, stats in (
            ("resistance", block.resistances),
            ("vulnerability", block.vulnerabilities),
            ("immunity", block.immunities),
        )
        if stats
    ]
    modifiers += [Modifier(stat=sense, base=feet) for sense, feet in block.senses.items()]
    if block.fly:
        modifiers.append(Modifier(stat="flight", grant="allowed"))
    if block.swim:
        modifiers.append(Modifier(stat="swimming", grant="allowed"))
    if block.swim > max(block.speed, block.fly):
        modifiers.append(Modifier(stat="speed", base=block.swim, when="self.in-water"))
    if block.initiative is not None:
        beyond_dexterity = block.initiative - (block.scores[1] - 10) // 2
        modifiers.append(Modifier(stat="initiative", bonus=beyond_dexterity))
    if block.ac is None:
        yield Trait.of("unarmored", _UNARMORED)
    else:
        modifiers.append(Modifier(stat="ac", base=block.ac))
    own = Effect(
        name="Stat block",
        quiet=True,
        modifiers=modifiers,
        powers=block.powers,
        pools=block.pools,
    )
    yield Trait.of("stat-block", own)
    features = catalogue[FEATURES]
    yield from (Trait.of(key, features[key]) for key in block.features if key in features)
    yield from (Trait.of(key, effect) for key, effect in block.traits.items())
