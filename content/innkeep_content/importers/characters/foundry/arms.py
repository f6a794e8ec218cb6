"""Armor Class and weapon attacks, worked out as Foundry does."""

import re

from innkeep_content.importers.characters.common import label
from innkeep_rules.kernel import slug
from innkeep_rules.systems.advancement.arrivals.dossier import Strike
from innkeep_rules.vocabulary import DAMAGE_TYPES

from .facts import Facts
from .schema import Actor, Item, ToHit

ARMOR = ("light", "medium", "heavy")

_UNARMORED = "10 + @abilities.dex.mod + @abilities.{}.mod"
_CALCULATIONS = {
    "default": "@attributes.ac.armor + @attributes.ac.dex",
    "mage": "13 + @abilities.dex.mod",
    "draconic": "13 + @abilities.dex.mod",
    "unarmoredMonk": _UNARMORED.format("wis"),
    "unarmoredBarb": _UNARMORED.format("con"),
    "unarmoredBard": _UNARMORED.format("cha"),
}
_FORMULA = re.compile(r"([0-9]{1,2}d[0-9]{1,3}|[0-9]{1,3})(?![0-9d])(.*)", re.DOTALL)


def worn(actor: Actor, *kinds: str) -> list[Item]:
    return [i for i in actor.having("equipment") if i.system.equipped and i.kind.value in kinds]


def armor_class(actor: Actor, facts: Facts) -> int:
    def offered(item: Item) -> int:
        magic = facts.worked_out(item.system.armor.magical_bonus, item.name)
        return item.system.armor.value + magic * item.is_awake

    calculation, flat = facts.word("attributes.ac.calc"), facts.number("attributes.ac.flat")
    if calculation == "flat":
        return flat
    suits, shields = worn(actor, *ARMOR), worn(actor, "shield")
    if suits[1:] or shields[1:]:
        facts.doubts.append("Two suits of armor or two shields are worn. AC counts the first.")
    base, dex = 10, facts.names["abilities.dex.mod"]
    for suit in suits[:1]:
        base, most = offered(suit), suit.system.armor.dex
        dex = 0 if suit.kind.value == "heavy" else dex if most is None else min(dex, most)
    facts.names |= {
        "attributes.ac.armor": base,
        "attributes.ac.base": base,
        "attributes.ac.dex": dex,
    }
    known = _CALCULATIONS | {"natural": str(flat), "custom": facts.word("attributes.ac.formula")}
    total = facts.worked_out(known.get(calculation or "default", calculation), "AC")
    if total <= 0:
        total = base + dex
        facts.doubts.append("AC has a formula that was not understood, so it is the armor's.")
    total += sum(map(offered, shields[:1])) + facts.number("attributes.ac.bonus")
    return max(total, facts.number("attributes.ac.min"))


def strike(item: Item, facts: Facts, training: list[str]) -> Strike | None:
    data, kind = item.system, item.kind
    formula, damage_type = _damage(item)
    if not (dice := _FORMULA.fullmatch(formula.strip())) or damage_type not in DAMAGE_TYPES:
        facts.skipped.append(f"The attack of {item.name} (its damage was not understood)")
        return None
    attacks = [each for each in data.activities if each.type == "attack"]
    if data.damage.parts[1:] or any(each.damage.parts for each in attacks[:1]):
        facts.doubts.append(f"{item.name} has further damage, which only an SRD item deals here.")
    older = ToHit(ability=data.ability, bonus=data.attack_bonus or data.attack.bonus)
    to_hit = attacks[0].attack if attacks else older.model_copy(update={"flat": data.attack.flat})
    ranged = kind.value.endswith("R")
    usual = ("str", "dex") if "fin" in data.properties else ("dex" if ranged else "str",)
    chosen = (
        facts.word("attributes.spellcasting")
        if to_hit.ability == "spellcasting"
        else to_hit.ability
    )
    facts.names["mod"] = mod = max(
        facts.names.get(f"abilities.{each}.mod", 0) for each in ((chosen,) if chosen else usual)
    )
    category = {"simple": "simple", "martia": "martial"}.get(kind.value[:6], "")
    trained = kind.value == "natural" or not {category, kind.base_item}.isdisjoint(training)
    proficiency = facts.names["prof"] * (
        trained if data.proficient is None else data.proficient > 0
    )
    magic = facts.worked_out(data.magical_bonus, item.name) * item.is_awake
    bonuses = "bonuses.rwak" if ranged else "bonuses.mwak"
    bonus = facts.worked_out(to_hit.bonus, item.name)
    if not to_hit.flat:
        bonus += mod + proficiency + magic + facts.number(f"{bonuses}.attack")
    extra = facts.worked_out(f"0 {dice[2]}", item.name) + magic + facts.number(f"{bonuses}.damage")
    far = data.range.value if ranged and isinstance(data.range.value, int) else 0
    return Strike(
        bonus=bonus,
        dice=dice[1],
        extra=extra,
        type=damage_type,
        ranged=ranged,
        range=far or (10 if "rch" in data.properties else 5),
        long_range=data.range.long if ranged else None,
    )


def _damage(item: Item) -> tuple[str, str]:
    """Since dnd5e 4 the ability modifier goes without saying."""
    base = item.system.damage.base
    match item.system.damage.parts:
        case [[str(formula), str(kind)], *_]:
            return formula, kind
    formula = base.custom.formula if base.custom.enabled else f"{base.number}d{base.denomination}"
    if not base.custom.enabled and not (base.number and base.denomination):
        formula = ""
    elif "d" in formula and "@mod" not in formula:
        formula += " + @mod"
    if base.bonus and not base.custom.enabled:
        formula = f"{formula} + {base.bonus}".removeprefix(" + ")
    return formula, slug(label(next(iter(base.types), "")))
