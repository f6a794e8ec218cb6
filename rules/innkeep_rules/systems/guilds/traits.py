"""Membership said in the vocabulary: growth as modifiers, spells as powers, and two pools."""

from collections.abc import Collection, Iterator

from innkeep_rules.kernel import Turn, Value
from innkeep_rules.systems import pools
from innkeep_rules.systems.stats import ACQUIRED, Trait
from innkeep_rules.vocabulary import Effect, Modifier, Pool, Power, StatBlock

from .races import race_of, regeneration
from .schema import RESOURCES, Resource, system
from .state import Membership, Place, places_of

REFILL_SECONDS = 120
SLOWEST_RATE = 0.001


class Gauge(Value):
    name: str
    left: int
    max: int


def gauges(turn: Turn, creature: str) -> list[Gauge]:
    """Its mana and endurance, as far as it has any."""
    found = (each for each in pools.readings(turn, creature) if each.id in RESOURCES)
    return [Gauge(name=each.name, left=each.left, max=each.max) for each in found]


def spells_of(turn: Turn, creature: str) -> dict[str, Power]:
    return {
        key: spell
        for place in places_of(turn, creature).values()
        for key, spell in place.guild.spellbook(turn.catalogue).items()
        if spell.guild_level <= place.level
    }


@system.plugs(ACQUIRED, Membership)
def guild_traits(turn: Turn, creature: str, _block: StatBlock) -> Iterator[Trait]:
    if not turn.get(Membership, creature).in_force:
        return
    places = places_of(turn, creature).values()
    yield from (Trait.of(place.key, _growth(place)) for place in places)
    drawn_on = {each: pool for each in RESOURCES if (pool := _pool(turn, creature, each, places))}
    arts = Effect(name="Guilds", quiet=True, powers=spells_of(turn, creature), pools=drawn_on)
    yield Trait.of("guilds", arts)


def _growth(place: Place) -> Effect:
    growth = place.guild.growth
    gains = {
        ("max_hp",): growth.hp_per_level,
        ("attack", "damage"): growth.attack_per_level,
        ("ac",): growth.defense_per_level,
    }
    bonuses = {stats: place.grown(gain) for stats, gain in gains.items()}
    modifiers = [Modifier(stat=stats, bonus=bonus) for stats, bonus in bonuses.items() if bonus]
    return Effect(name=place.guild.name, modifiers=modifiers)


def _pool(turn: Turn, creature: str, resource: Resource, places: Collection[Place]) -> Pool | None:
    """Only the best base counts, so that joining every guild is not a way to a deep pool."""
    most = max((place.guild.base(resource) for place in places), default=0)
    most += sum(place.grown(place.guild.gain(resource)) for place in places)
    most += getattr(race_of(turn, creature), resource) if most else 0
    rate = regeneration(turn, creature, resource)
    refills = f"{round(REFILL_SECONDS / rate)}s" if rate >= SLOWEST_RATE else None
    return Pool(name=resource.title(), max=most, refills=refills) if most > 0 else None
