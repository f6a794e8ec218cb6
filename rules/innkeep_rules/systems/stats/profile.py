"""Everything that is true of a creature, indexed. It is derived and never stored."""

from collections.abc import Iterable, Mapping, Sequence
from enum import IntEnum
from typing import Any, NamedTuple

from innkeep_rules.rulesets import d20
from innkeep_rules.vocabulary import SIZES, Effect, Modifier, Pool, Power, Scope, StatBlock, Trigger

from .breakdown import Breakdown, fold
from .context import Origin


class Rank(IntEnum):
    EQUIPMENT = 0
    CONDITION = 1
    FEATURE = 2
    OTHER = 3
    SPELL = 4


class Trait(NamedTuple):
    """An effect at work on a creature."""

    key: str
    effect: Effect
    origin: Origin
    rank: Rank = Rank.FEATURE
    form: StatBlock | None = None

    @classmethod
    def of(cls, key: str, effect: Effect) -> "Trait":
        return cls(key, effect, Origin(name=effect.name))


class Grant(NamedTuple):
    """A power that a creature has."""

    id: str
    power: Power
    origin: Origin
    pool: str
    """The id of its `uses`."""


class Profile:
    def __init__(self, block: StatBlock, bases: Mapping[str, int], traits: Iterable[Trait]) -> None:
        self.block = block
        self.traits = sorted(traits, key=lambda trait: trait.rank)
        self.tags: set[str] = {block.type, block.size, *block.classes}
        self.modifiers: dict[str, list[tuple[int, Modifier, Origin]]] = {}
        self.triggers: dict[str, list[tuple[Trigger, Origin]]] = {}
        self.reactions: dict[str, list[Grant]] = {}
        self.powers: dict[str, Grant] = {}
        self.pools: dict[str, tuple[Pool, Origin]] = {}
        self.memo: dict[Any, Any] = {}
        """Answers that hold for as long as this profile does."""
        self.power_memo: dict[Any, Any] = {}
        """Answers that rest on its powers and scores alone, which most effects leave alone."""
        self._bases = {**bases, "speed": block.speed, "max_hp": block.hp}
        for place, trait in enumerate(self.traits):
            self._index(place, trait)
        self.moments = frozenset(() if "dead" in self.tags else (*self.triggers, *self.reactions))
        self.casts_spells = any(grant.power.level is not None for grant in self.powers.values())

    def wields_as(self, other: "Profile") -> bool:
        """Whether the two have the same powers, with the same numbers behind them."""
        same_scores = self.affecting(_BEHIND_POWERS) == other.affecting(_BEHIND_POWERS)
        return self.block is other.block and same_scores and self.powers == other.powers

    def affecting(self, stats: tuple[str, ...]) -> list[tuple[Modifier, Origin]]:
        """The modifiers of any of these stats, each once, in the order of their traits."""
        found = {(e[0], id(e[1])): e for stat in stats for e in self.modifiers.get(stat, ())}
        return [entry[1:] for entry in sorted(found.values(), key=lambda entry: entry[0])]

    def fold(
        self, stat: str, modifiers: Sequence[tuple[Modifier, Origin]], base: int | None = None
    ) -> Breakdown:
        # A score that was worked out from scores could depend on itself.
        value = self._base_value if stat in _SCORES else self.value
        scoped = [(origin.name, m, _over(origin.values, value)) for m, origin in modifiers]
        return fold(self._bases.get(stat, 0) if base is None else base, scoped)

    def value(self, name: str) -> int:
        """What a name in a formula stands for, or 0 if it says nothing about a creature."""
        if name not in self.memo:
            self.memo[name] = self._named(name, self._score)
        value: int = self.memo[name]
        return value

    def _base_value(self, name: str) -> int:
        return self._named(name, self._bases.__getitem__)

    def _score(self, stat: str) -> int:
        low, high = (2, 9) if stat == "proficiency" else (1, 30)
        return min(high, max(low, self.fold(stat, self.affecting((stat,))).value))

    def _named(self, name: str, score: Scope) -> int:
        level = self.block.level or max(1, int(self.block.cr))
        if name in _MODIFIERS:
            return d20.modifier(score(_MODIFIERS[name]))
        if name in _SCORES or name == "pb":
            return score("proficiency" if name == "pb" else name)
        if name.endswith("level"):
            return self.block.classes.get(name.removesuffix("_level"), level)
        if name == "tier":
            return 1 + (level >= 5) + (level >= 11) + (level >= 17)
        return SIZES.index(self.block.size) if name == "size" else 0

    def _index(self, place: int, trait: Trait) -> None:
        effect, origin = trait.effect, trait.origin
        self.tags.update((trait.key, origin.instance, *effect.counts_as))
        for modifier in effect.modifiers:
            for stat in modifier.stat:
                self.modifiers.setdefault(stat, []).append((place, modifier, origin))
        for trigger in effect.triggers:
            for moment in trigger.on:
                self.triggers.setdefault(moment, []).append((trigger, origin))
        for key, pool in effect.pools.items():
            self.pools[origin.pool(key)] = pool, origin
        for key, power in effect.powers.items():
            unique = key
            while unique in self.powers:
                unique += "+"
            grant = self.powers[unique] = Grant(unique, power, origin, origin.pool(key))
            if power.uses:
                self.pools[grant.pool] = power.uses.but(name=power.name), origin
            for moment in power.on:
                self.reactions.setdefault(moment, []).append(grant)


_MODIFIERS: dict[str, str] = dict(d20.ABILITIES.items())
_SCORES = frozenset({"proficiency", *_MODIFIERS.values()})
_BEHIND_POWERS = (*sorted(_SCORES), "dc")


def _over(values: Mapping[str, int], fallback: Scope) -> Scope:
    return (lambda name: values[name] if name in values else fallback(name)) if values else fallback
