"""Everything that is true of a creature, indexed. It is derived and never stored."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, wraps
from typing import Any, TypeVar, TypeVarTuple

from innkeep_rules.rulesets import d20
from innkeep_rules.vocabulary import SIZES, Modifier, Pool, Scope, StatBlock, Trigger

from .breakdown import Breakdown, fold
from .context import Origin
from .traits import Grant, Rank, Trait

T = TypeVar("T")
Keys = TypeVarTuple("Keys")


@dataclass(slots=True)
class Reading:
    """What it takes to read some stats together."""

    modifiers: list[tuple[Modifier, Origin]]
    open: list[tuple[Modifier, Origin]]
    """Those of them whose condition depends on the moment."""
    words: set[str]
    """All that their conditions ask about."""
    results: dict[tuple[bool, ...], Breakdown]
    """By which of the open ones apply."""


class Profile:
    def __init__(self, block: StatBlock, bases: Mapping[str, int], traits: Iterable[Trait]) -> None:
        self.block = block
        self.traits = sorted(traits, key=lambda trait: trait.rank)
        self.tags: set[str] = {block.type, *block.classes}
        self.modifiers: dict[str, list[tuple[int, Modifier, Origin]]] = {}
        self.grants: set[str | None] = set()
        """All that its modifiers could grant, such as evasion."""
        self.triggers: dict[str, list[tuple[Trigger, Origin]]] = {}
        self.reactions: dict[str, list[Grant]] = {}
        self.powers: dict[str, Grant] = {}
        self.pools: dict[str, tuple[Pool, Origin]] = {}
        self.zones = [trait for trait in self.traits if trait.effect.zone]
        self.readings: dict[tuple[str, ...], Reading] = {}
        self.constants: dict[tuple[str, ...], Breakdown] = {}
        """The results of the readings that no context changes."""
        self.power_memo: dict[Any, Any] = {}
        self._values: dict[str, int] = {}
        self._bases = {
            **bases,
            "speed": max(block.speed, block.fly),
            "max_hp": block.hp,
            "size": SIZES.index(block.size),
        }
        for place, trait in enumerate(self.traits):
            self._index(place, trait)
        self.tags.add(SIZES[self.value("size")] if "size" in self.modifiers else block.size)
        if "constitution" in self.modifiers:
            self._bases["max_hp"] += self._gained_constitution() * block.level
        self.moments = frozenset(() if "dead" in self.tags else (*self.triggers, *self.reactions))
        self.casts_spells = any(grant.power.level is not None for grant in self.powers.values())

    @cached_property
    def lights(self) -> list[Trait]:
        return [trait for trait in self.traits if trait.effect.light]

    def learn_from(self, earlier: "Profile") -> None:
        """Take over what an earlier profile worked out, where their difference has no bearing."""
        ours, theirs = ({id(t.origin): t for t in each.traits} for each in (self, earlier))
        differing = [
            *(t for k, t in ours.items() if k not in theirs),
            *(t for k, t in theirs.items() if k not in ours),
        ]
        touched = {stat for trait in differing for m in trait.effect.modifiers for stat in m.stat}
        if self.block is not earlier.block or touched & _BEHIND_POWERS:
            return
        self._values = earlier._values
        if not any(trait.effect.powers for trait in differing):
            self.power_memo = earlier.power_memo
        words = self.tags ^ earlier.tags
        for stats, reading in earlier.readings.items():
            if touched.isdisjoint(stats) and words.isdisjoint(reading.words):
                self.readings[stats] = reading

    def affecting(self, stats: tuple[str, ...]) -> list[tuple[Modifier, Origin]]:
        """The modifiers of any of these stats, each once, in the order of their traits."""
        found = {(e[0], id(e[1])): e for stat in stats for e in self.modifiers.get(stat, ())}
        return [entry[1:] for entry in sorted(found.values(), key=lambda entry: entry[0])]

    def fold(
        self, stat: str, modifiers: Sequence[tuple[Modifier, Origin]], base: int | None = None
    ) -> Breakdown:
        if stat == "speed" and any(modifier.grant == "immunity" for modifier, _ in modifiers):
            modifiers = [(m, origin) for m, origin in modifiers if not _slows_by_magic(m, origin)]
        # A score that was worked out from scores could depend on itself.
        value = self._base_value if stat in _SCORES else self.value
        scoped = [(origin.name, m, _over(origin.values, value)) for m, origin in modifiers]
        return fold(self._bases.get(stat, 0) if base is None else base, scoped)

    def value(self, name: str) -> int:
        """What a name in a formula stands for, or 0 if it says nothing about a creature."""
        if name not in self._values:
            self._values[name] = self._named(name, self._score)
        return self._values[name]

    def _gained_constitution(self) -> int:
        """The change in its modifier. What features give is already in the block's Hit Points."""
        lasting = [
            (modifier, origin)
            for place, modifier, origin in self.modifiers["constitution"]
            if self.traits[place].rank == Rank.FEATURE
        ]
        return self.value("con") - d20.modifier(min(30, self.fold("constitution", lasting).value))

    def _base_value(self, name: str) -> int:
        return self._named(name, self._bases.__getitem__)

    def _score(self, stat: str) -> int:
        low, high = _BOUNDS.get(stat, (1, 30))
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
        return math.ceil(self.block.cr) if name == "cr" else 0

    def _index(self, place: int, trait: Trait) -> None:
        effect, origin = trait.effect, trait.origin
        self.tags.update((trait.key, origin.instance, *effect.counts_as))
        for modifier in effect.modifiers:
            self.grants.add(modifier.grant)
            for stat in modifier.stat:
                self.modifiers.setdefault(stat, []).append((place, modifier, origin))
            if modifier.grant == "immunity" and not modifier.when:
                self.tags.update(f"immune-{stat}" for stat in modifier.stat)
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


def per_powers(
    work_out: Callable[[Profile, *Keys], T],
) -> Callable[[Profile, *Keys], T]:
    """Remember an answer that rests on a profile's powers and scores alone."""

    @wraps(work_out)
    def remembered(known: Profile, *keys: *Keys) -> T:
        answers: dict[object, T] = known.power_memo
        if (question := (work_out, keys)) not in answers:
            answers[question] = work_out(known, *keys)
        return answers[question]

    return remembered


_MODIFIERS: dict[str, str] = dict(d20.ABILITIES.items())
_BOUNDS = {"proficiency": (2, 9), "size": (0, len(SIZES) - 1)}
_SCORES = frozenset({*_BOUNDS, *_MODIFIERS.values()})
_BEHIND_POWERS = _SCORES | {"dc"}


def _slows_by_magic(modifier: Modifier, origin: Origin) -> bool:
    scales_down = modifier.scale is not None and modifier.scale < 1
    return origin.magical and bool(modifier.cap or scales_down or "-" in (modifier.bonus or "")[:1])


def _over(values: Mapping[str, int], fallback: Scope) -> Scope:
    return (lambda name: values[name] if name in values else fallback(name)) if values else fallback
