"""The builder's tables of content, and what their entries must name correctly."""

from collections.abc import Iterator

from innkeep_rules.kernel import Catalogue, Domain, System
from innkeep_rules.rulesets import is_dnd
from innkeep_rules.vocabulary import SKILLS, Entry, parts_of

from .schema import (
    Background,
    Feat,
    Perk,
    Pick,
    Progression,
    Species,
    Track,
)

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
        elif isinstance(part, Feat) and part.feature:
            named.append(("features", part.feature))
    for domain, key in named:
        if key not in catalogue.entries[domain]:
            yield f"{domain}: there is no “{key}” among the {domain}"


def _species_faults(species: Species, catalogue: Catalogue) -> Iterator[str]:
    yield from _faults(species, catalogue)
    if species.default_class and species.default_class not in catalogue.entries["classes"]:
        yield f"default_class: there is no class “{species.default_class}”"
    for key in species.guild_compatibility.restricted:
        if key not in catalogue.entries.get("guilds", ()):
            yield f"guild_compatibility.restricted: there is no guild “{key}”"


def _perk_faults(perk: Perk, catalogue: Catalogue) -> Iterator[str]:
    for field, what, known in (
        ("needs", "feature", catalogue.entries["features"]),
        ("lists", "class", catalogue.entries["classes"]),
        ("among", "skill", SKILLS),
    ):
        for key in getattr(perk, field):
            if key not in known:
                yield f"{field}: there is no {what} “{key}”"
    for key in (key for keys in perk.spells.values() for key in keys):
        if key not in catalogue.entries["spells"]:
            yield f"spells: there is no spell “{key}”"


PROGRESSIONS = system.reads(Domain("progressions", Progression, _faults))
SPECIES = system.reads(Domain("species", Species, _species_faults))
BACKGROUNDS = system.reads(Domain("backgrounds", Background, _faults))
FEATS = system.reads(Domain("feats", Feat, _faults))
PERKS = system.reads(Domain("perks", Perk, _perk_faults))
