"""The plain weapon or armor that an item is, from its book's own figures."""

import re
from typing import get_args

from innkeep_content.importers.stat_blocks.draft import Data
from innkeep_rules.kernel import Catalogue, slug
from innkeep_rules.systems.inventory import ITEMS
from innkeep_rules.systems.inventory.schema import Mastery, Property

from .rows import Armor, Item, Weapon, WeaponPropertyAssignment
from .tables import Tables

SHIELD = {"kind": "shield", "category": "shield", "ac": 2}


def arms_of(row: Item, tables: Tables, built_in: Catalogue) -> tuple[Data, bool]:
    """An item's fields, and whether they hold all that its figures say."""
    armor, is_whole = tables.get(Armor, row.armor), True
    if row.category == "shield" or (armor and armor.name.lower() == "shield"):
        fields: Data = {"slot": "hand", "armor": SHIELD}
    elif armor:
        fields = {"slot": "armor", "armor": _armor(armor)}
    elif (weapon := tables.get(Weapon, row.weapon)) and weapon.damage_dice != "0":
        assigned = tables.parts(WeaponPropertyAssignment, row.weapon)
        figures, is_whole = _weapon(weapon, assigned)
        is_whole = is_whole and tables.has(WeaponPropertyAssignment)
        fields = {"slot": "hand", "weapon": figures}
    else:
        return {}, not (row.weapon or row.armor or row.category in ("weapon", "armor"))
    fields["mundane"] = not row.rarity
    # Open5e says neither what a thing is made of nor what it shoots.
    if plain := built_in[ITEMS].get((fields.get("weapon") or fields["armor"])["kind"]):
        fields["metal"] = plain.metal
        if plain.weapon and plain.weapon.ammunition and "weapon" in fields:
            fields["weapon"]["ammunition"] = plain.weapon.ammunition
    return fields, is_whole


def _weapon(row: Weapon, assigned: list[WeaponPropertyAssignment]) -> tuple[Data, bool]:
    details = {
        re.sub(r".*_|-(?:wp|mastery)$", "", each.property.lower()): each.detail for each in assigned
    }
    weapon: Data = {
        "kind": slug(" ".join(reversed(row.name.split(",")))),  # Crossbow, hand
        "category": "simple" if row.is_simple else "martial",
        "damage": row.damage_dice,
        "type": row.damage_type,
        "properties": [name for name in get_args(Property) if name in details],
    }
    if details.get("versatile"):
        weapon["versatile"] = details["versatile"]
    if row.range and details.keys() & {"thrown", "ammunition"}:
        weapon["range"] = [row.range, max(row.range, row.long_range)]
        weapon["ranged"] = weapon["kind"] == "dart"
    if mastery := next((name for name in get_args(Mastery) if name in details), None):
        weapon["mastery"] = mastery
    known = {*weapon["properties"], *weapon, mastery, *["ammunition"] * ("range" in weapon)}
    return weapon, bool(row.range) == ("range" in weapon) and known.issuperset(details)


def _armor(row: Armor) -> Data:
    if not row.ac_add_dexmod:
        category, ac = "heavy", f"{row.ac_base}"
    elif row.ac_cap_dexmod is None:
        category, ac = "light", f"{row.ac_base} + dex"
    else:
        category, ac = "medium", f"{row.ac_base} + (dex, {row.ac_cap_dexmod})kl1"
    kind = slug(row.name)
    return {
        "kind": kind if re.search("armor|mail|shirt|breastplate", kind) else f"{kind[:40]}-armor",
        "category": category,
        "ac": ac,
        "strength": row.strength_score_required,
        "noisy": row.grants_stealth_disadvantage,
    }
