"""The traits that a creature has from what it carries (SRD p178)."""

import math
from collections.abc import Iterator
from functools import lru_cache

from innkeep_rules.kernel import Turn
from innkeep_rules.rulesets.d20 import edition
from innkeep_rules.systems.creatures import CLASSES
from innkeep_rules.systems.stats import ACQUIRED, FEATURES, Origin, Rank, Trait
from innkeep_rules.vocabulary import Effect, Modifier, StatBlock

from .arms import as_effect
from .holding import weight_of
from .renames import contents
from .schema import ITEMS, system
from .state import Held, Inventory

_POUNDS_PER_STRENGTH = {"tiny": 7.5, "large": 30, "huge": 60, "gargantuan": 120}


def capacity_factor(block: StatBlock) -> float:
    return _POUNDS_PER_STRENGTH.get(block.size, 15)


@system.plugs(ACQUIRED, Inventory)
def gear_traits(turn: Turn, creature: str, block: StatBlock) -> Iterator[Trait]:
    catalogue, inventory = turn.catalogue, contents(turn, creature)
    classes = (catalogue[CLASSES][key] for key in block.classes if key in catalogue[CLASSES])
    training = frozenset(block.training).union(*(each.training for each in classes))
    in_hand = [h.key for h in inventory.items if h.equipped and h.rules(catalogue).slot == "hand"]
    masteries, hands = set(), block.body.count("hand")
    known = block.masteries if edition(catalogue.ruleset).has_masteries else ()
    for held in inventory.items:
        item = held.rules(catalogue)
        mastered = item.weapon is not None and item.weapon.kind in known
        if item.weapon and item.weapon.mastery and mastered:
            masteries.add(f"mastery-{item.weapon.mastery}")
        if held.item in catalogue[ITEMS]:
            both_hands = hands > 1 and all(key == held.key for key in in_hand)
            effect = as_effect(catalogue, _standing(held), training, mastered, both_hands)
            yield Trait(held.item, effect, Origin(name=held.name, item=held.key), Rank.EQUIPMENT)
    for key in sorted(masteries.intersection(catalogue[FEATURES])):
        yield Trait.of(key, catalogue[FEATURES][key]).but(rank=Rank.EQUIPMENT)
    if inventory.items:
        needed = weight_of(turn, creature) / capacity_factor(block)
        yield Trait.of("load", _load(math.ceil(needed), len(in_hand) >= hands))


def _standing(held: Held) -> Held:
    """What an item's effect depends on, and no more, so that effects are shared."""
    return held.but(count=min(2, held.count))


@lru_cache(maxsize=256)
def _load(strength_needed: int, hands_full: bool) -> Effect:
    slowed = Modifier(stat="speed", cap=5, when=f"strength < {strength_needed}")
    counts_as = ["hands-full"] if hands_full else []
    return Effect(name="Overloaded", quiet=True, modifiers=slowed, counts_as=counts_as)
