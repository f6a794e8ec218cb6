"""What a race means in the world, for characters and NPCs."""

from typing import Literal

from innkeep_rules.kernel import Catalogue, Domain, Turn, per_catalogue
from innkeep_rules.systems.advancement import SPECIES, Career, Species
from innkeep_rules.systems.creatures import CLASSES, Build, CharacterClass
from innkeep_rules.systems.stats import FEATURES
from innkeep_rules.vocabulary import Effect, StatBlock

from .schema import Resource

_FINISHED = frozenset({"ac", "max_hp"})
"""An NPC's are written out, whatever it turns out to be."""
_UNKNOWN = Species(needs_leave=False)


def race_of(turn: Turn, creature: str) -> Species:
    """A plain one, with no name, for a creature that has none."""
    races = turn.catalogue[SPECIES]
    keys = (turn.get(Career, creature).species, *turn.get(Build, creature).block.traits)
    return next((races[key] for key in keys if key in races), _UNKNOWN)


def regeneration(turn: Turn, creature: str, resource: Literal["hp"] | Resource) -> float:
    """Its race's multiplier."""
    rate: float = getattr(race_of(turn, creature).regen, resource)
    return rate


def embody(turn: Turn, block: StatBlock, race: str | None, calling: str | None) -> StatBlock:
    """An NPC's block with its race and class, which are drawn if they are not pinned."""
    races, classes = turn.catalogue[SPECIES], turn.catalogue[CLASSES]
    race = race or _drawn(turn, SPECIES)
    species = races.get(race, _UNKNOWN)
    calling = calling or species.default_class
    rules = classes.get(calling or ("" if species.classless else _drawn(turn, CLASSES)))
    return block.but(
        description=f"{species.name} {rules.name if rules else ''}".strip(),
        type=species.type,
        size=species.size[0],
        body=species.body,
        speed=species.speed,
        scores=species.adjusted(block.scores),
        saves=rules.saves if rules else (),
        traits=block.traits | ({race: _inborn(turn.catalogue, species)} if race else {}),
    )


def _drawn(turn: Turn, domain: Domain[Species] | Domain[CharacterClass]) -> str:
    keys = _unhidden(turn.catalogue, domain)
    return keys[turn.dice(len(keys)) - 1] if keys else ""


@per_catalogue
def _unhidden(catalogue: Catalogue, domain: Domain[Species] | Domain[CharacterClass]) -> list[str]:
    return sorted(key for key, entry in catalogue.entries[domain.name].items() if not entry.hidden)


def _inborn(catalogue: Catalogue, species: Species) -> Effect:
    known = catalogue[FEATURES]
    features = [known[key] for key in species.features.get(1, ()) if key in known]
    return Effect(
        name=species.name,
        modifiers=[m for each in features for m in each.modifiers if _FINISHED.isdisjoint(m.stat)],
        triggers=[trigger for each in features for trigger in each.triggers],
        powers={key: power for each in features for key, power in each.powers.items()},
        pools={key: pool for each in features for key, pool in each.pools.items()},
    )
