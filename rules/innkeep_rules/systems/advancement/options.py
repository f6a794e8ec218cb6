"""The builder's tables of content, and what their entries must name correctly."""

from collections.abc import Iterator
from itertools import chain

from innkeep_rules.kernel import Catalogue, Domain, System
from innkeep_rules.rulesets import is_dnd
from innkeep_rules.vocabulary import SKILLS, Entry, parts_of, unknown

from .schema import Background, Feat, Perk, Pick, Progression, Species, Track

system = System(__package__, serves=is_dnd)


def _faults(entry: Entry, catalogue: Catalogue) -> Iterator[str]:
    named: list[tuple[str, str]] = []
    for part in parts_of(entry):
        if isinstance(part, Track):
            named += [("features", key) for keys in part.features.values() for key in keys]
            named += [("spells", key) for keys in part.spells.values() for key in keys]
        elif isinstance(part, Pick):
            named += [("features", key) for key in part.options]
        elif isinstance(part, Background):
            named += [("feats", part.feat), *(("items", key) for key in part.gear)]
            yield from unknown("skills", "skill", part.skills, SKILLS)
        elif isinstance(part, Feat) and part.feature:
            named.append(("features", part.feature))
    for domain, key in named:
        yield from unknown(domain, domain.removesuffix("s"), [key], catalogue.entries[domain])


def _species_faults(species: Species, catalogue: Catalogue) -> Iterator[str]:
    tables, barred = catalogue.entries, species.guild_compatibility.restricted
    yield from _faults(species, catalogue)
    yield from unknown(
        "default_class", "class", filter(None, [species.default_class]), tables["classes"]
    )
    yield from unknown("guild_compatibility.restricted", "guild", barred, tables.get("guilds", ()))


def _perk_faults(perk: Perk, catalogue: Catalogue) -> Iterator[str]:
    tables = catalogue.entries
    yield from unknown("needs", "feature", perk.needs, tables["features"])
    yield from unknown("lists", "class", perk.lists, tables["classes"])
    yield from unknown("among", "skill", perk.among, SKILLS)
    yield from unknown("spells", "spell", chain(*perk.spells.values()), tables["spells"])


PROGRESSIONS = system.reads(Domain("progressions", Progression, _faults))
SPECIES = system.reads(Domain("species", Species, _species_faults))
BACKGROUNDS = system.reads(Domain("backgrounds", Background, _faults))
FEATS = system.reads(Domain("feats", Feat, _faults))
PERKS = system.reads(Domain("perks", Perk, _perk_faults))
