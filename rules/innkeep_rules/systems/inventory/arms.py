"""An item said in the vocabulary: a weapon as powers, and armor as modifiers (SRD p89-92)."""

from collections.abc import Iterator

from innkeep_rules.kernel import Catalogue, per_catalogue
from innkeep_rules.rulesets.d20 import edition
from innkeep_rules.vocabulary import Effect, Modifier, Power, ops

from .schema import ITEMS, Armor, Item, Weapon
from .state import Held

_WORN_AS = {"shield": ("shielded",), "heavy": ("armored", "heavy-armor")}


@per_catalogue
def as_effect(
    catalogue: Catalogue, held: Held, training: frozenset[str], mastered: bool, both_hands: bool
) -> Effect:
    item, rules = catalogue[ITEMS][held.item], edition(catalogue.ruleset)
    # A weapon is drawn as part of an attack (p177), so it works from the belt.
    in_use = held.equipped or item.slot is None or item.weapon is not None
    works = in_use and (held.attuned or not item.attunement)
    effect = item if works else _dormant(item)
    modifiers, powers, counts_as = [*effect.modifiers], effect.powers, [*effect.counts_as]
    if works and held.equipped:
        counts_as.append(f"held {held.key}")
    if (armor := item.armor) and held.equipped:
        trained = armor.category in training
        if trained or not (armor.category == "shield" and rules.shields_need_training):
            modifiers += _armor_modifiers(armor, trained, held.corrosion)
        counts_as += _WORN_AS.get(armor.category, ("armored",))
    if weapon := item.weapon:
        tags = list(_weapon_tags(held, item, weapon, mastered))
        counts_as.append(weapon.kind)
        powers = _attacks(held.item, item.name, weapon, tags, training, both_hands) | powers
        if held.corrosion:
            modifiers.append(Modifier(stat="attack", bonus=-held.corrosion, when="this"))
        if "heavy" in weapon.properties:
            weak = rules.too_heavy.format(ability="dexterity" if weapon.shoots else "strength")
            modifiers.append(Modifier(stat="attack", grant="disadvantage", when=f"this and {weak}"))
    return effect.but(
        name=item.name,
        modifiers=tuple(modifiers),
        powers=powers,
        counts_as=tuple(counts_as),
        quiet=not (held.equipped or held.attuned),
    )


def _dormant(item: Item) -> Effect:
    """It does nothing, and its charges still come back."""
    uses = {key: each.uses.but(name=each.name) for key, each in item.powers.items() if each.uses}
    return Effect(pools=item.pools | uses)


def _armor_modifiers(armor: Armor, trained: bool, corrosion: int) -> Iterator[Modifier]:
    if armor.category == "shield":
        yield Modifier(stat="ac", bonus=armor.ac)
    else:
        yield Modifier(stat="ac", base=f"{armor.ac} - {corrosion}" if corrosion else armor.ac)
    if armor.strength:
        yield Modifier(stat="speed", bonus=-10, when=f"strength < {armor.strength}")
    if armor.noisy:
        yield Modifier(stat="stealth", grant="disadvantage")
    if not trained:
        yield Modifier(stat="d20", grant="disadvantage", when="str or dex")
        yield Modifier(stat="spells", grant="blocked")


def _weapon_tags(held: Held, item: Item, weapon: Weapon, mastered: bool) -> Iterator[str]:
    yield from (*weapon.properties, "weapon", weapon.kind)
    if held.item != weapon.kind and not item.mundane:
        yield "enchanted"
    if held.count > 1:
        yield "pair"
    if mastered and weapon.mastery:
        yield weapon.mastery


def _attacks(
    key: str, name: str, weapon: Weapon, tags: list[str], training: frozenset[str], both_hands: bool
) -> dict[str, Power]:
    ability = ("str", "dex") if "finesse" in tags else ("dex" if weapon.shoots else "str",)

    def power(name: str, how: str, dice: str, **more: object) -> Power:
        # p16: a fixed amount of damage takes no ability modifier.
        damage = ops.Damage(damage=dice if dice.isdigit() else f"{dice} + mod", type=weapon.type)
        attack = ops.Attack(attack=how, proficient=weapon.suits(training), hit=damage)
        return Power(name=name, activation="attack", ability=ability, ops=attack, **more)

    powers = {}
    if not weapon.shoots:
        dice, swung = weapon.damage, [tag for tag in tags if tag != "thrown"]
        if weapon.versatile and both_hands:
            dice, swung = weapon.versatile, [*swung, "versatile"]
        powers[key] = power(name, "melee", dice, tags=swung, range=10 if "reach" in tags else 5)
    if weapon.range:
        near, far = weapon.range
        if weapon.shoots:
            tags = [*tags, "bow"]
        else:
            name, key = f"{name} (thrown)", f"{key}-thrown"
        powers[key] = power(name, "ranged", weapon.damage, tags=tags, range=near, long_range=far)
    return powers
