"""Finding this server's entry for a name in a file. A near miss is no match."""

import re
from collections.abc import Collection, Iterator, Mapping

from innkeep_rules.kernel import Catalogue, per_catalogue, slug
from innkeep_rules.systems.advancement.options import FEATS, PROGRESSIONS, SPECIES
from innkeep_rules.systems.advancement.schema import Progression, Track
from innkeep_rules.systems.advancement.state import TOP_LEVEL
from innkeep_rules.systems.inventory import ITEMS, plain_arms
from innkeep_rules.systems.magic import SPELLS

from .dossier import Belonging, Dossier

_RENAMED_FEATURES = {
    "ki": ("monks-focus",),
    "ki-points": ("monks-focus",),
    "focus-points": ("monks-focus",),
    "deflect-missiles": ("deflect-attacks",),
    "ki-empowered-strikes": ("empowered-strikes",),
    "diamond-soul": ("disciplined-survivor",),
    "divine-smite": ("paladins-smite",),
    "lucky-halfling": ("luck",),
    "gnome-cunning": ("gnomish-cunning",),
    "extra-attack": ("two-extra-attacks", "three-extra-attacks"),
}
_RENAMED_ITEMS = {"crossbow-bolt": "bolt", "hempen-rope": "rope", "sling-bullet": "bullet-sling"}
_LINEAGE = re.compile("lineage|ancestry|legacy|dragon$", re.IGNORECASE)


def spell_for(catalogue: Catalogue, name: str) -> str | None:
    """The SRD drops the wizards' names from spells such as Leomund's Tiny Hut."""
    spells = _by_slug(catalogue, SPELLS.name)
    return spells.get(slug(name)) or spells.get(slug(re.sub(r"^\w+['’]s ", "", name)))


def item_for(catalogue: Catalogue, thing: Belonging) -> str | None:
    items = _by_slug(catalogue, ITEMS.name)
    key = next((items[each] for each in _spellings(thing.name) if each in items), None)
    if key and thing.strike:
        weapon = catalogue[ITEMS][key].weapon
        same = weapon and (weapon.damage, weapon.type) == (thing.strike.dice, thing.strike.type)
        return key if same else None
    return key


def armor_like(catalogue: Catalogue, thing: Belonging) -> str | None:
    """The plain armor that its name has in it, or else the first of its category."""
    arms = plain_arms(catalogue).items()
    plain = [key for key, item in arms if item.armor and item.armor.category == thing.armor]
    named = (key for key in plain if key.removesuffix("-armor") in slug(thing.name))
    return max(named, key=len, default=next(iter(plain), None))


def features_for(name: str, dossier: Dossier, open_to_it: Collection[str]) -> list[str]:
    """`Unarmored Defense` is the one of its class, and `Fighting Style: Defense` is Defense."""
    bare = re.sub(r" \(.*\)$", "", name)
    for stem in map(slug, (name, bare, bare.rpartition(": ")[2])):
        owners = (*(each.name for each in dossier.classes), dossier.species.rpartition(" ")[2])
        spellings = [stem, *(f"{stem}-{slug(owner)}" for owner in owners)]
        spellings += [new for old in spellings for new in _RENAMED_FEATURES.get(old, ())]
        if found := [each for each in spellings if each in open_to_it]:
            return found
    return []


def features_open_to(catalogue: Catalogue, dossier: Dossier) -> set[str]:
    """Those of its own classes at their levels, of feats and of species, so none of a monster's."""
    keys = ["extra-attack", *(feat.feature for feat in catalogue[FEATS].values() if feat.feature)]
    # Subclasses began at other levels in 2014.
    tracks = [
        (track, reached if isinstance(track, Progression) else TOP_LEVEL)
        for track, reached in class_tracks(catalogue, dossier)
    ]
    level = sum(each.level for each in dossier.classes)
    for species in catalogue[SPECIES].values():
        tracks += [(track, level) for track in (species, *species.lineages.values())]
    for track, reached in tracks:
        keys += up_to(track.features, reached)
        keys += [key for pick in track.picks for key in pick.options]
    return set(keys)


def class_tracks(catalogue: Catalogue, dossier: Dossier) -> Iterator[tuple[Track, int]]:
    for each in dossier.classes:
        if progression := catalogue[PROGRESSIONS].get(slug(each.name)):
            yield progression, each.level
            if key := subclass_for(catalogue, each.name, each.subclass):
                yield progression.subclasses[key], each.level


def subclass_for(catalogue: Catalogue, class_name: str, name: str) -> str | None:
    """Under either edition's name: the Way of the Open Hand is now its Warrior."""
    progression = catalogue[PROGRESSIONS].get(slug(class_name))
    wanted = _gist(name)
    subclasses = progression.subclasses if progression and name else {}
    return next((key for key, each in subclasses.items() if _gist(each.name) == wanted), None)


def ancestry_for(catalogue: Catalogue, dossier: Dossier) -> tuple[str, str]:
    """The ids of a 2024 character's species and lineage. Either is empty if it is not known."""
    words = set(slug(dossier.species).split("-"))
    key = next((key for key in catalogue[SPECIES] if key in words), "")
    if dossier.edition != 2024 or not key or "half" in words:
        return "", ""
    for feature in dossier.features:
        if _LINEAGE.search(feature.name):
            words.update(slug(feature.name).split("-"))
    lineages = [each for each in catalogue[SPECIES][key].lineages if each.split("-")[0] in words]
    return key, lineages[0] if len(lineages) == 1 else ""


def up_to(by_level: Mapping[int, tuple[str, ...]], level: int) -> list[str]:
    return [key for since, keys in by_level.items() if since <= level for key in keys]


def _gist(subclass: str) -> str:
    gist = re.sub(
        "^((way|warrior|school)-of-)?(the-)?|-(patron|bloodline|sorcery)$", "", slug(subclass)
    )
    return gist.replace("evocation", "evoker")


def _spellings(name: str) -> Iterator[str]:
    """Of `Crossbow, Light`, `Plate`, `Rations (1 day)`, `+1 Dagger` and `Arrows`."""
    name = re.sub(r"^(\+\d) (.*)", r"\2 \1", name)
    for each in (name, re.sub(r" \((?!\+).*\)$", "", name)):
        for stem in (slug(each), slug(" ".join(reversed(each.split(", ", 1))))):
            single = stem.removesuffix("s")
            yield from (stem, single, f"{stem}s", re.sub(r"(-\d)?$", r"-armor\1", stem, count=1))
            yield _RENAMED_ITEMS.get(single, stem)


@per_catalogue
def _by_slug(catalogue: Catalogue, domain: str) -> dict[str, str]:
    return {slug(entry.name): key for key, entry in catalogue.entries[domain].items()}
