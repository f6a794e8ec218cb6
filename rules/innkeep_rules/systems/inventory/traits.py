"""Gear said in the vocabulary: weapons as powers, armor as modifiers (SRD p89-92, p178)."""

import math
from collections.abc import Iterator
from functools import lru_cache

from innkeep_rules.kernel import Catalogue, Turn, per_catalogue
from innkeep_rules.rulesets.d20 import edition
from innkeep_rules.systems.creatures import CLASSES
from innkeep_rules.systems.stats import ACQUIRED, FEATURES, Origin, Rank, Trait
from innkeep_rules.vocabulary import Effect, Modifier, Power, StatBlock, ops

from .holding import weight_of
from .renames import contents
from .state import ITEMS, Armor, Held, Inventory, Item, Weapon, system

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
            effect = _as_effect(catalogue, _standing(held), training, mastered, both_hands)
            yield Trait(held.item, effect, Origin(name=held.name, item=held.key), Rank.EQUIPMENT)
    for key in sorted(masteries.intersection(catalogue[FEATURES])):
        yield Trait.of(key, catalogue[FEATURES][key])._replace(rank=Rank.EQUIPMENT)
    if inventory.items:
        needed = weight_of(turn, creature) / capacity_factor(block)
        yield Trait.of("load", _load(math.ceil(needed), len(in_hand) >= hands))


def _standing(held: Held) -> Held:
    """What an item's effect depends on, and no more, so that effects are shared."""
    return held.but(count=min(2, held.count))


@lru_cache(maxsize=256)
def _load(strength_needed: int, hands_full: bool) -> Effect:
    slowed = Modifier(stat="speed", cap=5, when=f"strength < {strength_needed}")
    return Effect(
        name="Overloaded", quiet=True, modifiers=slowed, counts_as=["hands-full"] * hands_full
    )


@per_catalogue
def _as_effect(
    catalogue: Catalogue, held: Held, training: frozenset[str], mastered: bool, both_hands: bool
) -> Effect:
    item, rules = catalogue[ITEMS][held.item], edition(catalogue.ruleset)
    # A weapon is drawn as part of an attack (p177), so it works from the belt.
    in_use = held.equipped or item.slot is None or item.weapon is not None
    effect: Effect = item
    if not in_use or (item.attunement and not held.attuned):  # Its charges still come back.
        uses = {key: p.uses.but(name=p.name) for key, p in item.powers.items() if p.uses}
        effect = Effect(pools=item.pools | uses)
    modifiers, powers = list(effect.modifiers), dict(effect.powers)
    counts_as = [*effect.counts_as, *[f"held {held.key}"] * (held.equipped and effect is item)]
    if item.armor and held.equipped:
        trained = item.armor.category in training
        if trained or not (item.armor.category == "shield" and rules.shields_need_training):
            modifiers += _armor_modifiers(item.armor, trained, held.corrosion)
        heavy = ["heavy-armor"] * (item.armor.category == "heavy")
        counts_as += ["shielded"] if item.armor.category == "shield" else ["armored", *heavy]
    if weapon := item.weapon:
        tags = [
            *weapon.properties,
            "weapon",
            weapon.kind,
            *["enchanted"] * (held.item != weapon.kind and not item.mundane),
            *["pair"] * (held.count > 1),
            *([weapon.mastery] if mastered and weapon.mastery else []),
        ]
        counts_as.append(weapon.kind)
        powers = _weapon_powers(held.item, item, weapon, tags, training, both_hands) | powers
        if held.corrosion:
            modifiers.append(Modifier(stat="attack", bonus=-held.corrosion, when="this"))
        if "heavy" in weapon.properties:
            weak = rules.too_heavy.format(ability="dexterity" if _shoots(weapon) else "strength")
            modifiers.append(Modifier(stat="attack", grant="disadvantage", when=f"this and {weak}"))
    return effect.but(
        name=item.name,
        modifiers=tuple(modifiers),
        powers=powers,
        counts_as=tuple(counts_as),
        quiet=not (held.equipped or held.attuned),
    )


def _armor_modifiers(armor: Armor, trained: bool, corrosion: int) -> list[Modifier]:
    if armor.category == "shield":
        modifiers = [Modifier(stat="ac", bonus=armor.ac)]
    else:
        modifiers = [
            Modifier(stat="ac", base=f"{armor.ac} - {corrosion}" if corrosion else armor.ac)
        ]
    if armor.strength:
        modifiers.append(Modifier(stat="speed", bonus=-10, when=f"strength < {armor.strength}"))
    if armor.noisy:
        modifiers.append(Modifier(stat="stealth", grant="disadvantage"))
    if not trained:
        modifiers.append(Modifier(stat="d20", grant="disadvantage", when="str or dex"))
        modifiers.append(Modifier(stat="spells", grant="blocked"))
    return modifiers


def _shoots(weapon: Weapon) -> bool:
    return weapon.ranged or (weapon.range is not None and "thrown" not in weapon.properties)


def _weapon_powers(
    key: str,
    item: Item,
    weapon: Weapon,
    tags: list[str],
    training: frozenset[str],
    both_hands: bool,
) -> dict[str, Power]:
    trained = not training.isdisjoint(
        (weapon.category, weapon.kind, *(f"martial-{each}" for each in weapon.properties))
    )
    ability = ("str", "dex") if "finesse" in tags else ("dex" if _shoots(weapon) else "str",)

    def power(name: str, how: str, dice: str, **more: object) -> Power:
        # p16: a fixed amount of damage takes no ability modifier.
        damage = ops.Damage(damage=dice if dice.isdigit() else f"{dice} + mod", type=weapon.type)
        attack = ops.Attack(attack=how, proficient=trained, hit=damage)
        return Power(name=name, activation="attack", ability=ability, ops=attack, **more)

    powers = {}
    if not _shoots(weapon):
        gripped = bool(weapon.versatile) and both_hands
        dice = weapon.versatile if weapon.versatile and gripped else weapon.damage
        swung = [tag for tag in tags if tag != "thrown"] + ["versatile"] * gripped
        powers[key] = power(
            item.name, "melee", dice, tags=swung, range=10 if "reach" in tags else 5
        )
    if weapon.range:
        near, far = weapon.range
        name, key = (f"{item.name} (thrown)", f"{key}-thrown") if powers else (item.name, key)
        bow = ["bow"] * _shoots(weapon)
        powers[key] = power(
            name, "ranged", weapon.damage, tags=tags + bow, range=near, long_range=far
        )
    return powers
