"""Armor Class, Speed and weapon attacks, worked out as D&D Beyond does."""

from innkeep_rules.kernel import slug
from innkeep_rules.systems.advancement.arrivals.dossier import Strike
from innkeep_rules.vocabulary import DAMAGE_TYPES

from .facts import HEAVY, LIGHT, MEDIUM, SHIELD, Facts
from .modifiers import is_for_the_weapon
from .schema import Item, ItemDefinition

ARMOR = {LIGHT: "light", MEDIUM: "medium", HEAVY: "heavy", SHIELD: "shield"}
STR, DEX, CON, WIS, CHA = 1, 2, 3, 5, 6

_AC, _AC_MAGIC, _AC_MISC, _AC_BASE = 1, 2, 3, 4
_DAMAGE_BONUS, _HIT_BONUS, _HIT, _PACT_WEAPON, _HEX_WEAPON = 10, 12, 13, 28, 29
_RANGED = 2


def armor_class(facts: Facts) -> int:
    suits, shields, dex = _worn(facts, LIGHT, MEDIUM, HEAVY), _worn(facts, SHIELD), facts.mods[DEX]
    if suits[1:] or shields[1:]:
        facts.doubts.append("Two suits of armor or two shields are worn. AC counts the best.")
    limits = facts.find("set", "ac-max-dex-armored-modifier")
    most = max([2, *(each.modifier.value for each in limits)])
    unarmored = _unarmored(facts, shielded=bool(shields))
    armored = facts.bonus("armored-armor-class")
    by_kind = {LIGHT: dex, MEDIUM: min(dex, most), HEAVY: 0}
    bases = (suit.armor_class + by_kind[suit.armor_type_id] + armored for suit in suits)
    total = facts.override(_AC_BASE) or max(bases, default=unarmored)
    total += max((shield.armor_class for shield in shields), default=0) + facts.bonus("armor-class")
    total += (facts.override(_AC_MAGIC) or 0) + (facts.override(_AC_MISC) or 0)
    return facts.override(_AC) or total


def speeds(facts: Facts) -> tuple[int, int]:
    """Before features and gear, and after."""
    race, armor = facts.character.race, _worn(facts, *ARMOR)
    innate = (each.modifier.value for each in facts.find("set", "innate-speed-walking"))
    own = max([race.weight_speeds.normal.get("walk", 30), *innate])
    speed = own + facts.bonus("speed", "speed-walking")
    speed += facts.bonus("unarmored-movement") * (not armor)
    untroubled = facts.find("ignore", "heavy-armor-speed-reduction")
    too_heavy = any(each.strength_requirement > facts.scores[0] for each in armor)
    return own, speed - 10 * (too_heavy and not untroubled)


def strike(item: Item, facts: Facts, training: list[str]) -> Strike | None:
    weapon = item.definition
    dice = weapon.damage and weapon.damage.dice_count > 0 and weapon.damage.dice_value > 0
    if slug(weapon.damage_type) not in DAMAGE_TYPES or not (dice or weapon.fixed_damage):
        return None
    properties, ranged = {each.name for each in weapon.properties}, weapon.attack_type == _RANGED
    is_monk = any(each.definition.name == "Monk" for each in facts.character.classes)
    deft = "Finesse" in properties or (
        is_monk and weapon.is_monk_weapon and not _worn(facts, *ARMOR)
    )
    abilities = [STR, DEX] if deft else [DEX if ranged else STR]
    pact, hexed = (facts.is_ticked(each, item.id) for each in (_PACT_WEAPON, _HEX_WEAPON))
    by_charisma = hexed or (pact and facts.edition == 2024)
    mod = max(facts.mods[each] for each in abilities + [CHA] * by_charisma)
    category = {1: "simple", 2: "martial"}.get(weapon.category_id, "")
    trained = pact or not {category, weapon_key(weapon.type)}.isdisjoint(training)
    magic = 0
    for each in filter(is_for_the_weapon, item.modifiers):
        if each.type == "bonus" and not each.restriction:
            magic += each.value
        else:
            facts.doubts.append(
                f"{weapon.name} has further damage, which only an SRD item deals here."
            )
    how = "ranged" if ranged else "melee"
    bonus = mod + magic + facts.proficiency * trained + (facts.override(_HIT_BONUS, item.id) or 0)
    bonus += facts.bonus("weapon-attacks", f"{how}-attacks", f"{how}-weapon-attacks")
    extra = mod * bool(dice) + magic + (facts.override(_DAMAGE_BONUS, item.id) or 0)
    # The sheet here shows a Versatile weapon in both hands, unless one has a shield.
    both_hands = "Two-Handed" in properties or (
        "Versatile" in properties and not _worn(facts, SHIELD)
    )
    if not (ranged or both_hands):
        extra += sum(e.modifier.value for e in facts.find("damage", "one-handed-melee-attacks"))
    return Strike(
        bonus=facts.override(_HIT, item.id) or bonus,
        dice=f"{weapon.damage.dice_count}d{weapon.damage.dice_value}"
        if weapon.damage and dice
        else weapon.fixed_damage,
        extra=extra,
        type=slug(weapon.damage_type),
        ranged=ranged,
        range=weapon.range if ranged else 10 if "Reach" in properties else 5,
        long_range=weapon.long_range if ranged else None,
    )


def weapon_key(name: str) -> str:
    """`Crossbow, Light` and `crossbow-light` are both `lightcrossbow`."""
    words = slug(name).split("-")
    return "".join(reversed(words) if words[0] == "crossbow" else words)


def _worn(facts: Facts, *kinds: int) -> list[ItemDefinition]:
    return [each for each in facts.armor if each.armor_type_id in kinds]


def _unarmored(facts: Facts, *, shielded: bool) -> int:
    """A Monk's Wisdom and Bracers of Defense do not work behind a shield."""
    limits = [each.modifier.value for each in facts.find("set", "ac-max-dex-modifier")]
    dex = min([facts.mods[DEX], *limits])
    if facts.find("ignore", "unarmored-dex-ac-bonus"):
        dex = 0
    ways = (each.modifier for each in facts.find("set", "unarmored-armor-class"))
    best = max([0, *(facts.amount(way) for way in ways if not (shielded and way.stat_id == WIS))])
    bonuses = facts.find("bonus", "unarmored-armor-class")
    extra = sum(facts.amount(each.modifier) for each in bonuses if not (shielded and each.by_item))
    shells = (each.modifier.value for each in facts.find("set", "minimum-base-armor"))
    return max([10 + dex + best + extra, *shells])
